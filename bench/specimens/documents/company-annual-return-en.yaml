locale: en_GB
form: pdf
fields:
  company_name: {type: organization, description: '', value: THISTLEDOWN ROBOTICS LIMITED, also: {entity: '', registrant: the company filing}}
  company_number: {type: identifier, description: '', value: SC999418, also: {registration_no: '', crn: ''}}
  made_up_to: {type: date, description: '', value: '2031-04-30', also: {return_date: the date the information is confirmed at, confirmation_date: ''}}
  received_date: {type: date, description: '', value: '2031-05-07', also: {filed_on: '', lodged: when the registry got it}}
  registered_office: {type: postal-address, description: '', value: 'Unit 11, Carding Mill, Inverlair IV99 3DD', also: {legal_address: '', official_seat: ''}}
  sic_codes: {type: identifier, cardinality: many, description: '', value: ['28990', '72190'], also: {activity_codes: '', industry_classification: ''}}
  current_directors: {type: person-name, cardinality: many, description: '', value: [Morag Ishikawa, Tendai Fairbairn], also: {board_members: those still in office, directors: ''}}
  company_secretary: {type: person-name, description: '', value: null, also: {secretary_name: '', secretary: ''}}
  total_shares: {type: integer, description: '', value: 12500, also: {shares_in_issue: all classes, issued_share_count: ''}}
  nominal_capital: {type: money, description: '', value: 125, also: {aggregate_nominal_value: all classes, share_capital_total: ''}}
  company_type: {type: text, description: '', value: Private company limited by shares, also: {legal_form: '', entity_kind: ''}}
  controlling_person: {type: text, description: '', value: Morag Ishikawa, also: {psc: person with significant control, beneficial_owner: ''}}
  shareholders: {type: rows, columns: {holder: {type: text, description: ''}, class: {type: text, description: share class}, shares: {type: integer, description: ''}}, description: '', value: [{holder: Morag Ishikawa, class: Ordinary, shares: 7000}, {holder: Tendai Fairbairn, class: Ordinary, shares: 3000}, {holder: Firth Seed Fund LP, class: A Preferred, shares: 2500}]}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:10pt 'Times New Roman'}h2{text-align:center;border-block:2px solid;font-size:13pt;padding:4px}td:first-child{font-style:italic;width:34%}td{padding:4px}</style>
  <div class=f><h1>Register of Companies</h1><h1 class=r>AR1 <small>(ef)</small></h1></div><h2>Annual Return</h2>Received electronically on 07/05/2031 &emsp; XK4418QZ<table>
  <tr><td>Company Name:<th>THISTLEDOWN ROBOTICS LIMITED
  <tr><td>Company Number:<th>SC999418
  <tr><td>Date of this return:<th>30/04/2031
  <tr><td>Incorporated:<td>14/04/2026
  <tr><td>SIC codes:<td>28990<br>72190
  <tr><td>Company Type:<td>Private company limited by shares
  <tr><td>Situation of Registered Office:<td>Unit 11, Carding Mill,<br>Inverlair IV99 3DD
  <tr><td>Records kept at:<td>Baird Lomax CA, 3 Bank Brae, Inverlair IV99 1AB
  </table><h2>Officers</h2><div class=f><p><b>Director 1</b><br>Morag Ishikawa<br>Born **/09/1988<br>Engineer<p><b>Director 2</b><br>Tendai Fairbairn<br>Born **/02/1991<br>Accountant<p><b>Director 3</b><br>Euan Strathearn<br>Resigned 12/12/2030</div>No secretary is appointed.<h2 class=p>Statement of Capital</h2><table class=g>
  <tr><th>Class<th>Number allotted<th>Nominal value<th>Paid per share
  <tr><td>Ordinary<td>10000<td>£100.00<td>£0.01
  <tr><td>A Preferred<td>2500<td>£25.00<td>£160.00
  <tr><td>Totals<td>12500<td>£125.00<td>
  </table><table>
  <tr><th>Shareholder<th>Class<th>Held
  <tr><td>Morag Ishikawa<td>Ordinary<td>7000
  <tr><td>Tendai Fairbairn<td>Ordinary<td>3000
  <tr><td>Firth Seed Fund LP<td>A Preferred<td>2500
  </table><p>Morag Ishikawa holds more than 50% but less than 75% of the votes and is the only person with significant control.<footer>End of filing for SC999418. Next return due 14/05/2032. Fictitious filing.</footer>
