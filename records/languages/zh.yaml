# Chinese. en.yaml and ja.yaml explain the keys.
date_patterns: [y年M月d日, y年M月d号, y年M月d號]
eras: {民國: 1911, 民国: 1911}
date_words: [日期]
birth_words: [出生]

numerals: {零: 0, 两: 2, 兩: 2, 壹: 1, 贰: 2, 貳: 2, 叁: 3, 參: 3, 肆: 4, 伍: 5, 陆: 6, 陸: 6, 柒: 7, 捌: 8, 玖: 9,
           佰: 100, 仟: 1000, 亿: 100000000}
currency_signs:
  元: [CNY, TWD, HKD]
  圆: [CNY]
  圓: [TWD]
  人民币: [CNY]
  日元: [JPY]
  美元: [USD]
  港元: [HKD]
  欧元: [EUR]

tables:
  sums: [合计, 小计, 总计, 合計]
  carried: [承前页, 过次页]
