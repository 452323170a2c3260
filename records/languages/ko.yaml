# Korean. en.yaml and ja.yaml explain the keys.
date_patterns: [y년M월d일]
birth_words: [생년월일]

numerals: {십: 10, 백: 100, 천: 1000, 만: 10000, 억: 100000000}
currency_signs:
  원: [KRW]

tables:
  sums: [합계, 소계]
  carried: [이월]
