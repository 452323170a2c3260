locale: en_US
form: pdf
fields:
  policy_number: {type: identifier, description: '', value: PA 6610-42-907, also: {policy_id: '', contract_no: number of the insurance policy}}
  insurer: {type: organization, description: the underwriting company, value: Tri-Rivers Casualty Company, also: {carrier: '', underwriter_name: not the agency}}
  agency: {type: organization, description: '', value: Mabry & Stoltz Insurance Agency, also: {broker_name: '', producer: firm that sold the policy}}
  named_insured: {type: person-name, description: '', value: Leland P. Yarbrough, also: {policyholder: '', insured_name: ''}}
  effective_date: {type: date, description: '', value: '2031-03-15', also: {coverage_start: '', inception: first day of the policy period}}
  expiration_date: {type: date, description: '', value: '2031-09-15', also: {coverage_end: '', renews_on: when the policy period ends}}
  vehicle_1_vin: {type: text, description: '', value: 9ZZHB4E27TK004418, also: {first_car_vin: VIN of the first listed auto, vin_primary: ''}}
  bodily_injury_limit: {type: text, description: per person/per accident as printed, value: '$100,000/$300,000', also: {bi_limits: '', liability_injury_cover: ''}}
  collision_deductible: {type: money, description: for vehicle 1, value: 500, also: {collision_excess: '', coll_ded: what the insured pays toward a crash repair}}
  total_premium: {type: money, description: '', value: 1187, also: {policy_cost: six-month premium for all vehicles, premium: ''}}
  lienholder: {type: organization, description: '', value: Ozark Plains Credit Union, also: {loss_payee: '', lender: who finances the car}}
  covered_drivers: {type: person-name, cardinality: many, description: 'rated drivers, not excluded ones', value: [Leland P. Yarbrough, Corinne Yarbrough], also: {drivers_insured: '', listed_operators: people covered to drive}}
  discounts: {type: text, cardinality: many, description: '', value: [Multi-car, Homeowner, Paperless], also: {credits_applied: names of discounts, savings_list: ''}}
  rental_limit: {type: money, description: daily rental reimbursement limit, value: null, also: {rental_car_per_day: '', transportation_expense_limit: ''}}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:8.5pt Arial,sans-serif}fieldset{border:1px solid;font-size:8.5pt}legend{font-weight:bold;font-size:7pt}</style>
  <h2>Personal Auto Policy – Renewal Declarations</h2>Coverage is provided by Tri-Rivers Casualty Company (NAIC 99042), a member of Confluence Group. This is not a bill.<div class=f><fieldset><legend>NAMED INSURED</legend>Leland P. Yarbrough<br>508 Persimmon Hollow<br>Galt Springs, MO 65999</fieldset><fieldset><legend>YOUR AGENT</legend>Mabry &amp; Stoltz Insurance Agency<br>Code 24-1180<br>(417) 555-0126</fieldset><fieldset><legend>POLICY</legend>PA 6610-42-907<br>From 03/15/2031 to 09/15/2031<br>12:01 a.m. standard time</fieldset></div><table>
  <tr><th>Veh<th>Year / make / model<th>VIN<th>Use<th>Loss payee
  <tr><td>1<td>2029 Halden Crest EX<td>9ZZHB4E27TK004418<td>Commute<td>Ozark Plains Credit Union
  <tr><td>2<td>2018 Brock 150 pickup<td>9ZZFT1C50JF771203<td>Pleasure<td>None
  </table><table class=g>
  <tr><th>Coverage<th>Limits<th align=right>Veh 1<th align=right>Veh 2
  <tr><td>A. Bodily Injury<td>$100,000/$300,000<td align=right>$214<td align=right>$188
  <tr><td>B. Property Damage<td>$50,000 each accident<td align=right>121<td align=right>109
  <tr><td>C. Medical Payments<td>$5,000<td align=right>22<td align=right>19
  <tr><td>Uninsured Motorist<td>$50,000/$100,000<td align=right>41<td align=right>41
  <tr><td>Comprehensive<td>ACV less $250 deductible<td align=right>118<td align=right>—
  <tr><td>Collision<td>ACV less $500 deductible<td align=right>314<td align=right>—
  <tr><td>Rental Reimbursement<td>Not purchased<td align=right>—<td align=right>—
  <tr><td colspan=2>Premium by vehicle<td align=right>$830<td align=right>$357
  </table><p class=r><b>Total six-month premium $1,187.00</b><br>If paid in full by 03/10/2031: save $59.00<p><b>Rated drivers:</b> Leland P. Yarbrough (1979), Corinne Yarbrough (1982)<br><b>Excluded:</b> Tate Yarbrough<br><b>Discounts:</b> Multi-car, Homeowner, Paperless<footer>Forms PA-100 (06/28), PA-417 MO. Processed 02/09/2031. Insured since 2021. Fictitious document.</footer>
