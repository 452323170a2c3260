# Arabic. en.yaml explains the keys.
birth_words: [الميلاد]
currency_signs:
  ر.س: [SAR]
  د.إ: [AED]
  ج.م: [EGP]
