locale: en_US
form: pdf
fields:
  establishment_name: {type: text, description: '', value: Mama Odile's Gumbo House, also: {restaurant: '', facility: name the business trades under}}
  permit_number: {type: text, description: '', value: FE-009184, also: {license_no: '', establishment_id: ''}}
  inspection_date: {type: date, description: '', value: '2031-04-16', also: {visited_on: '', date: ''}}
  time_in: {type: time, description: '', value: '10:25', also: {start_time: '', inspector_arrived: ''}}
  time_out: {type: time, description: '', value: '12:05', also: {end_time: '', inspector_left: ''}}
  purpose: {type: choice, choices: [routine, follow-up, complaint, pre-opening], description: '', value: complaint, also: {inspection_type: '', visit_reason: ''}}
  score: {type: integer, description: '', value: 84, also: {inspection_score: points out of 100 at this visit, result_points: ''}}
  grade: {type: text, description: '', value: B, also: {letter_grade: '', rating: ''}}
  inspector: {type: text, description: '', value: Terrence Abubakar, also: {sanitarian: official who inspected, inspected_by: ''}}
  person_in_charge: {type: text, description: '', value: Odile Fontenette, also: {manager_on_duty: '', received_by: who signed for the business}}
  walk_in_temperature: {type: text, description: reading taken in the walk-in cooler, value: 47°F, also: {cooler_temp: '', walkin_reading: with unit}}
  reinspection_date: {type: date, description: '', value: '2031-04-28', also: {follow_up_on: '', next_visit: ''}}
  fine_amount: {type: money, description: '', value: null, also: {penalty: '', civil_fine: imposed at this inspection}}
  violations: {type: rows, columns: {item: {type: integer, description: item number}, points: {type: integer, description: points deducted}, corrected: {type: boolean, description: fixed on site}}, description: '', value: [{item: 22, points: 8, corrected: false}, {item: 10, points: 5, corrected: true}, {item: 39, points: 3, corrected: true}]}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:8pt Arial}.g th{background:#ccc}.z{float:right;border:3px solid;padding:4px 16px;text-align:center;margin:0 0 5px 10px}</style>
  <div class=z>SCORE<h1>84</h1>GRADE<h1>B</h1></div><h2>Bellerive Parish Health Unit</h2><h3>Retail Food Inspection Report</h3><p>Purpose: ○ Routine &nbsp; ○ Follow-up &nbsp; ● Complaint &nbsp; ○ Pre-opening<br>Last inspected 11/05/2030, score 96 (A)<table class=g>
  <tr><td colspan=2><small>Establishment</small><br>Mama Odile's Gumbo House<td><small>Permit #</small><br>FE-009184<td><small>Risk</small><br>3<td><small>Date</small><br>4/16/2031
  <tr><td><small>Address</small><br>77 Levee Rd, Bellerive LA 70999<td><small>Permit holder</small><br>Fontenette Foods LLC<td><small>Seats</small><br>64<td><small>Time in</small><br>10:25 AM<td><small>Time out</small><br>12:05 PM
  </table><div class=f><table class=g>
  <tr><th>Item<th>Risk factor<th>Status
  <tr><td>1<td>Certified manager present<td>IN
  <tr><td>8<td>Hands washed<td>IN
  <tr><td>10<td>Handsinks supplied<td>OUT
  <tr><td>20<td>Cooling<td>N/O
  <tr><td>22<td>Cold holding<td>OUT
  </table><table class=g>
  <tr><th>Food / location<th>Temp
  <tr><td>Shrimp, walk-in cooler<td>47°F
  <tr><td>Gumbo, steam table<td>158°F
  <tr><td>Slaw, reach-in<td>39°F
  <tr><td>Dish machine rinse<td>181°F
  </table></div><table class=g>
  <tr><th>Item<th>Observation<th>Pts<th>Corrected on site
  <tr><td>22<td>Walk-in not holding 41°F or below. 12 lb of shrimp discarded.<td>8<td>No
  <tr><td>10<td>No towels at the bar handsink.<td>5<td>Yes
  <tr><td>39<td>Rice sacks on the storeroom floor.<td>3<td>Yes
  </table><p>Repair the cooler by 4/19/2031. We will return on 4/28/2031. A repeat finding may bring a penalty of up to $500.<div class=f><p><u>Odile Fontenette</u><br><small>Person in Charge</small><p><u>Terrence Abubakar</u><br><small>Sanitarian, badge 218</small></div><footer>Fictitious report.</footer>
