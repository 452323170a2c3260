# Thai. en.yaml and ja.yaml explain the keys.
year_offset: 543  # its years count from the Buddhist era, with or without a mark that says so
birth_words: [วันเกิด]
currency_signs:
  บาท: [THB]
