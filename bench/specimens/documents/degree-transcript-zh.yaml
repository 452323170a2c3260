locale: zh_TW
form: html
fields:
  student_name: {type: person-name, description: '', value: 簡郁庭, also: {student: '', 姓名: ''}}
  student_id: {type: identifier, description: (學號), value: B11104127, also: {matriculation_no: '', 學號: ''}}
  institution: {type: organization, description: '', value: 青嵐科技大學, also: {university: '', 學校名稱: ''}}
  department: {type: text, description: '', value: 環境工程學系, also: {major: '', 系所: ''}}
  degree: {type: text, description: '', value: 工學學士, also: {qualification_awarded: '', 學位: ''}}
  birth_date: {type: date, description: '', value: '2003-11-07', also: {dob: '', 出生日期: ''}}
  credits_earned: {type: integer, description: Cumulative, value: 132, also: {total_credits: obtained over the whole programme, 累計實得學分: ''}}
  overall_average: {type: number, description: '', value: 84.62, also: {cumulative_grade: 'across all years, out of 100', 歷年總平均: ''}}
  gpa: {type: number, description: Cumulative, value: 3.71, also: {grade_point_average: overall, 歷年GPA: ''}}
  class_rank: {type: integer, description: Overall, value: 6, also: {graduating_position: '', 畢業名次: ''}}
  issue_date: {type: date, description: '', value: '2026-07-03', also: {printed_on: '', 核發日期: ''}}
  minor: {type: text, description: '', value: null, also: {secondary_field: '', 輔系: ''}}
  courses: {type: rows, columns: {course: {type: text, description: ''}, credits: {type: integer, description: ''}, grade: {type: number, description: ''}}, description: Courses of the last semester, value: [{course: 污水處理廠設計, credits: 3, grade: 88}, {course: 環境影響評估, credits: 3, grade: 91}, {course: 專題實作（二）, credits: 2, grade: 93}, {course: 工程倫理, credits: 2, grade: 82}]}
document: |
  <meta charset="utf-8"><style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:10pt serif}.g td{text-align:center}</style>
  <h1 class=c>青嵐科技大學</h1><h2 class=c>學生成績證明書</h2><p class=r>（115）青教註字第0418號</p><table>
  <tr><td>姓名：簡郁庭</td><td>學號：B11104127</td><td>出生日期：民國92年11月7日</td></tr>
  <tr><td>系別：環境工程學系</td><td>輔系：－</td><td>入學年月：111年9月</td></tr>
  <tr><td>學制：日間部四年制</td><td>授予學位：工學學士</td><td>畢業年月：115年6月</td></tr>
  </table><h3>114學年度第2學期</h3><table class=g>
  <tr><th>課號</th><th>科目名稱</th><th>選別</th><th>學分</th><th>成績</th></tr>
  <tr><td>EV4012</td><td>污水處理廠設計</td><td>必</td><td>3</td><td>88</td></tr>
  <tr><td>EV4107</td><td>環境影響評估</td><td>選</td><td>3</td><td>91</td></tr>
  <tr><td>EV4902</td><td>專題實作（二）</td><td>必</td><td>2</td><td>93</td></tr>
  <tr><td>GE2031</td><td>工程倫理</td><td>通</td><td>2</td><td>82</td></tr>
  </table><table class=g>
  <tr><th></th><th>修習學分</th><th>實得學分</th><th>平均</th><th>GPA</th><th>名次</th><th>全班人數</th></tr>
  <tr><td>本學期</td><td>10</td><td>10</td><td>88.70</td><td>3.92</td><td>4</td><td>47</td></tr>
  <tr><td>歷年累計</td><td>135</td><td>132</td><td>84.62</td><td>3.71</td><td>6</td><td>47</td></tr>
  </table><p>說明：一、六十分為及格。二、本系畢業應修128學分。三、未蓋註冊組章者無效。</p><p>教務長　凃明哲　　承辦人　藍珮瑜（分機2214）</p><p class=c>中華民國115年7月3日</p><p class=s>本證明書為虛構範例。</p>
