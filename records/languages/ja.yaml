# Japanese. This file explains the keys that English has no use for, and en.yaml the others.
date_patterns: [y年M月d日]  # beyond Babel's, in its notation; they are read in every document
eras: {令和: 2018, 平成: 1988, 昭和: 1925, 大正: 1911}  # before a year, with the year before their first
first_year: [元]  # of an era
date_words: [日付, 発行日, 期限]
birth_words: [生年月日]

# Signs for digits and for powers of ten, which mix with digits in a number.
numerals: {〇: 0, 一: 1, 二: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 壱: 1, 弐: 2, 参: 3,
           十: 10, 拾: 10, 百: 100, 千: 1000, 阡: 1000, 万: 10000, 萬: 10000, 億: 100000000, 兆: 1000000000000}
minus_signs: [△, ▲]  # in a document of another language they only raise a doubt
currency_signs:
  円: [JPY]
  圓: [JPY]

tables:
  sums: [合計, 小計]
  carried: [繰越]
