locale: en_GB
form: pdf
fields:
  policy_number: {type: text, description: '', value: HC/7741902/K, also: {policy_ref: '', certificate_no: the number of the home policy}}
  claimant_name: {type: person-name, description: '', value: Bronwen Achebe, also: {policyholder: '', insured: 'who is claiming, without title'}}
  claimant_mobile: {type: phone, description: '', value: 07700 900418, also: {contact_mobile: '', cell: policyholder's mobile number}}
  occupation: {type: text, description: '', value: Dental hygienist, also: {job: '', claimant_profession: ''}}
  incident_date: {type: date, description: '', value: '2031-11-22', also: {date_of_loss: '', occurred_on: 'when it happened, not when it was discovered'}}
  incident_time: {type: time, description: '', value: '21:40', also: {time_of_loss: '', occurred_at: ''}}
  cause: {type: choice, choices: [fire, theft, escape of water, storm, accidental damage], description: '', value: theft, also: {peril: type of loss, claim_type: ''}}
  circumstances: {type: text, description: What happened, value: Rear kitchen window forced while we were away overnight. Bedroom and study searched., also: {loss_description: '', narrative: the claimant's account}}
  crime_reference: {type: text, description: '', value: WX/31/088214, also: {police_report_number: '', police_ref: ''}}
  property_occupied: {type: boolean, description: Was anyone at home, value: false, also: {someone_home: '', occupied_at_time: ''}}
  total_claimed: {type: money, description: '', value: 2340, also: {claim_amount: '', loss_value: sum asked for}}
  other_insurer: {type: organization, description: '', value: null, also: {second_insurance_company: any other insurer covering the items, dual_cover_provider: ''}}
  signed_date: {type: date, description: '', value: '2031-11-26', also: {declaration_date: '', form_completed_on: ''}}
  items: {type: rows, columns: {item: {type: text, description: ''}, original_cost: {type: money, description: price paid}, claimed: {type: money, description: amount claimed}}, description: Property lost, value: [{item: 'Laptop, 14 inch', original_cost: 1100, claimed: 890}, {item: Gold bangle, original_cost: 600, claimed: 1150}, {item: Camera and lens, original_cost: 420, claimed: 300}]}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:8.5pt Arial,sans-serif;background:#e6eef7;padding:10px}u{display:inline-block;background:#fff;border:1px solid #89a;padding:3px 6px;min-width:110px;min-height:13px;text-decoration:none;font:italic 10pt serif;color:#126;vertical-align:middle}h3{color:#fff;background:#247;padding:3px}</style>
  <h1>Pellam Assurance <small>Contents claim</small></h1>Use black ink. Return within 30 days, or ring 01632 960233.
  <h3>1 About you</h3><p>Full name <u>Mrs Bronwen Achebe</u> Policy no. <u>HC/7741902/K</u><p>Address <u>23 Fuller's Croft, Ottering OT8 3LN</u> Occupation <u>Dental hygienist</u><p>Tel (home) <u>01632 960771</u> (mobile) <u>07700 900418</u> (work) <u></u>
  <h3>2 The incident</h3><p>Date <u>22/11/31</u> Time <u>9.40 pm</u> Date discovered <u>23/11/31</u><p>☐ Fire &emsp; ☒ Theft &emsp; ☐ Escape of water &emsp; ☐ Storm &emsp; ☐ Accidental damage<p>Tell us what happened<br><u style="width:340px">Rear kitchen window forced while we were away overnight. Bedroom and study searched.</u><p>Was anyone at home? ☐ Yes ☒ No &emsp;&emsp; Was the alarm set? ☒ Yes ☐ No<p>Police station <u>Ottering Central</u> Crime ref. <u>WX/31/088214</u><p>If insured elsewhere, name of insurer <u></u>
  <h3>3 What you are claiming</h3><table class=g style="background:#fff">
  <tr><th>Item<th>Bought<th>Original cost<th>Amount claimed
  <tr><td>Laptop, 14 inch<td>2029<td>£1,100<td>£890
  <tr><td>Gold bangle<td>2016<td>£600<td>£1,150
  <tr><td>Camera and lens<td>2027<td>£420<td>£300
  <tr><td colspan=3 align=right>Total<td>£2,340
  </table><h3>4 Declaration</h3>My answers are true. I understand a £150 excess applies.<p>Signed <u>B Achebe</u> Date <u>26/11/31</u><footer>CL4 (03/30). Fictitious form.</footer>
