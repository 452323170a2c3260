locale: en_CA
form: pdf
fields:
  account_number: {type: identifier, description: '', value: 5-2290-8814, also: {ban: billing account number, customer_no: ''}}
  bill_number: {type: text, description: '', value: '2731904455', also: {invoice_id: '', statement_ref: number of this bill}}
  bill_date: {type: date, description: '', value: '2031-10-09', also: {invoice_date: '', issued: ''}}
  account_holder: {type: person-name, description: '', value: Oksana Tremblay-Reid, also: {billed_to: '', customer_name: who is responsible for the account}}
  mobile_numbers: {type: phone, cardinality: many, description: all lines on the account, value: [902-555-0117, 902-555-0173], also: {subscriber_lines: '', phone_numbers: each wireless number billed}}
  total_due: {type: money, description: '', value: 204.45, also: {amount_owing: includes any unpaid balance, please_pay: ''}}
  current_charges: {type: money, description: this month's charges with tax, value: 184.45, also: {new_charges_total: '', this_bill_amount: excluding balance forward}}
  hst: {type: money, description: '', value: 22.65, also: {sales_tax: '', taxes_total: ''}}
  balance_forward: {type: money, description: '', value: 20, also: {past_due: unpaid from the last bill, arrears: ''}}
  data_used: {type: text, description: 'total shared data used, with unit', value: 31.4 GB, also: {data_consumption: '', usage_data_total: ''}}
  device_balance: {type: money, description: left to pay on the handset, value: 616, also: {financing_remaining: '', phone_loan_balance: ''}}
  commitment_end: {type: date, description: '', value: '2033-02-09', also: {contract_expiry: when the term ends, term_end_date: ''}}
  roaming_charges: {type: money, description: '', value: null, also: {travel_fees: charges for use abroad, roaming_total: ''}}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:9.5pt 'Trebuchet MS',sans-serif}header{display:flex;justify-content:space-between;font-size:7.5pt;border-bottom:3px solid #527}h2{color:#527}</style>
  <header><h1>tidal mobile</h1><p>Account number<br><b>5-2290-8814</b><p>Bill number<br><b>2731904455</b><p>Bill date<br><b>Oct 09, 2031</b><p>Page<br>1 of 2</header>
  <h2>Hello Oksana Tremblay-Reid,</h2><div class=f><div><h3>What do I owe?</h3><h1>$204.45</h1>Please pay by Nov 03, 2031.<p>Late amounts bear interest at 3% monthly.</div><table>
  <tr><td>Last bill<td align=right>176.90
  <tr><td>Payment Sep 28, thank you<td align=right>-156.90
  <tr><th>Balance brought forward<td align=right>20.00
  <tr><td>Wireless 902-555-0117<td align=right>113.80
  <tr><td>Wireless 902-555-0173<td align=right>48.00
  <tr><td>HST (14%)<td align=right>22.65
  <tr><th>Total for this bill<td align=right>184.45
  </table></div><p>Questions? Dial 1-888-555-0150. Travelling? Roam Easy is $14/day in the U.S.
  <div class=p><header><p>5-2290-8814<p>2 of 2</header><div class=f><div><h2>Oksana 902-555-0117</h2><table>
  <tr><td>Share 50 GB plan<td align=right>70.00
  <tr><td>Device instalment 8 of 24<td align=right>38.50
  <tr><td>Long distance, 10 min<td align=right>5.30
  </table>After this bill you owe $616.00 on your Kestrel 9 phone. Your term began Feb 09, 2031 and runs to Feb 09, 2033.</div><div><h2>Luc 902-555-0173</h2><table>
  <tr><td>Additional line<td align=right>55.00
  <tr><td>Family credit<td align=right>-7.00
  </table>Month to month</div></div><table class=g>
  <tr><th>Usage<th>Oksana<th>Luc<th>Total<th>Included
  <tr><td>Data<td>12.1 GB<td>19.3 GB<td>31.4 GB<td>50 GB
  <tr><td>Minutes<td>418<td>37<td>455<td>Unlimited
  </table></div><footer>Tidal Mobile Inc. HST 70000 1188 RT0001. This bill is fictitious.</footer>
