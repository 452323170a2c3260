locale: ja_JP
form: html
fields:
  examinee: {type: person-name, description: Name in kanji, value: 鷲尾 拓真, also: {patient_name: '', 氏名: ''}}
  birth_date: {type: date, description: '', value: '1984-02-19', also: {dob: '', 生年月日: ''}}
  exam_date: {type: date, description: This examination, value: '2026-06-11', also: {checkup_date: '', 受診日: 今回}}
  employer: {type: organization, description: '', value: 北斗精機株式会社, also: {company: '', 事業所名: ''}}
  clinic: {type: organization, description: '', value: 若葉台健診クリニック, also: {provider: '', 健診機関: ''}}
  weight: {type: number, description: 'Current, kg', value: 74.8, also: {body_weight_kg: '', 体重: 今回}}
  previous_weight: {type: number, description: At the last examination, value: 72.1, also: {weight_last_year: '', 前回体重: ''}}
  blood_pressure: {type: text, description: Current, value: 134/86, also: {bp: systolic/diastolic, 血圧: ''}}
  ldl: {type: integer, description: Current LDL cholesterol, value: 152, also: {bad_cholesterol: '', LDLコレステロール: ''}}
  chest_xray: {type: text, description: Current finding, value: 異常なし, also: {xray_result: '', 胸部X線: ''}}
  overall_grade: {type: text, description: (総合判定), value: C（要再検査）, also: {overall_assessment: as printed, 総合判定: ''}}
  smoker: {type: boolean, description: '', value: false, also: {currently_smokes: '', 喫煙: ''}}
  physician: {type: person-name, description: '', value: 小田切 瑞穂, also: {doctor_name: '', 判定医: ''}}
  hba1c: {type: number, description: Current, value: null, also: {glycated_hb: this year's value, HbA1c: 今回}}
document: |
  <meta charset="utf-8"><style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:9pt sans-serif}th{background:#e5f3e5}</style>
  <h2>定期健康診断結果のお知らせ</h2><table class=g>
  <tr><td>フリガナ</td><td>ワシオ タクマ</td><td>性別</td><td>男</td><td>受診番号</td><td>0611-042</td></tr>
  <tr><td>氏名</td><td>鷲尾 拓真 様</td><td>生年月日</td><td>昭和59年2月19日</td><td>年齢</td><td>42歳</td></tr>
  <tr><td>事業所</td><td>北斗精機株式会社</td><td>所属</td><td>製造二課</td><td>社員番号</td><td>20417</td></tr>
  </table><table class=g>
  <tr><th>検査項目</th><th>基準値</th><th>今回</th><th>前回</th><th>判定</th></tr>
  <tr><td>受診日</td><td></td><td>2026/06/11</td><td>2025/06/05</td><td></td></tr>
  <tr><td>身長 (cm)</td><td></td><td>171.4</td><td>171.6</td><td></td></tr>
  <tr><td>体重 (kg)</td><td></td><td>74.8</td><td>72.1</td><td></td></tr>
  <tr><td>BMI</td><td>18.5～24.9</td><td>25.5</td><td>24.5</td><td>B</td></tr>
  <tr><td>血圧 (mmHg)</td><td>129/84以下</td><td>134/86</td><td>126/80</td><td>B</td></tr>
  <tr><td>HDL-C (mg/dL)</td><td>40以上</td><td>48</td><td>52</td><td>A</td></tr>
  <tr><td>LDL-C (mg/dL)</td><td>60～119</td><td>152</td><td>131</td><td>C</td></tr>
  <tr><td>空腹時血糖</td><td>99以下</td><td>96</td><td>94</td><td>A</td></tr>
  <tr><td>HbA1c (%)</td><td>5.5以下</td><td>未実施</td><td>5.4</td><td></td></tr>
  <tr><td>胸部X線</td><td></td><td>異常なし</td><td>陳旧性陰影</td><td>A</td></tr>
  </table><p>問診　喫煙：□吸う　■吸わない　／　飲酒：■時々　□毎日</p><h3>総合判定　C（要再検査）</h3><p>脂質の値が上がっています。3か月後を目安に、もう一度採血を受けてください。</p><p class=r>2026年6月25日<br>若葉台健診クリニック　電話 045-555-0162<br>医師　小田切 瑞穂</p><p class=s>この結果票は架空のものです。</p>
