locale: en_IN
form: pdf
fields:
  deposit_account_number: {type: identifier, description: '', value: '50300918827714', also: {fd_number: '', receipt_account: 'number of the term deposit, not the savings account'}}
  first_holder: {type: person-name, description: '', value: Bhaskar Chattoraj, also: {depositor: '', primary_customer: without title}}
  joint_holder: {type: person-name, description: '', value: null, also: {second_applicant: '', co_owner: ''}}
  nominee: {type: text, description: '', value: Ruma Chattoraj, also: {beneficiary: '', nominated_person: ''}}
  principal: {type: money, description: '', value: 500000, also: {deposit_amount: '', amount_invested: ''}}
  interest_rate: {type: percent, description: '', value: 0.076, also: {roi: rate applied per annum, annual_yield_rate: ''}}
  tenure: {type: duration, description: '', value: P24M, also: {term: '', deposit_period: ''}}
  value_date: {type: date, description: '', value: '2031-01-06', also: {start_date: from when interest runs, deposit_effective: ''}}
  maturity_date: {type: date, description: '', value: '2033-01-06', also: {matures_on: '', repayable_on: ''}}
  maturity_amount: {type: money, description: '', value: 581251, also: {maturity_value: '', payout: sum at the end of the term}}
  maturity_instruction: {type: text, description: '', value: 'Renew principal, pay out interest', also: {on_maturity: '', renewal_option: ''}}
  branch: {type: text, description: '', value: Kalindi Park, also: {branch_name: '', home_branch: ''}}
  ifsc: {type: identifier, description: '', value: PURV0000418, also: {branch_code_ifsc: '', bank_routing_code: ''}}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  @page{size:A5 landscape;margin:8mm}body{font:8pt Verdana;border:4px solid #b93;padding:8px}.g th{background:#f5ecd0;font-size:7pt}</style>
  <div class=f><div><h2>Purvanchal Co-operative Bank Ltd.</h2>Kalindi Park Branch · IFSC PURV0000418</div><div class=r><b>TERM DEPOSIT ADVICE</b><br>Not transferable<br>Sr. 0077215 · Printed 08 Jan 2031</div></div><div class=f><p>Received from<br><b>Shri Bhaskar Chattoraj</b><br>14/2 Nabin Pally, Kalindi 700999</p><table>
  <tr><td>Cust. ID<td>8841027<td>PAN<td>ZZZPC0418Z
  <tr><td>Jt. holder<td>--<td>Operation<td>Single
  <tr><td>Category<td>Sr. citizen<td>Form 15H<td>Yes
  </table></div>Rupees Five Lakh Only<table class=g>
  <tr><th>Deposit A/c No.<th>Principal<th>Value Date<th>Period<th>ROI % p.a.<th>Due Date<th>Maturity Value
  <tr><td>50300918827714<td>Rs. 5,00,000/-<td>06 Jan 2031<td>24 months<td>7.60<td>06 Jan 2033<td>Rs. 5,81,251/-
  </table><table>
  <tr><td>Scheme: Cumulative, compounded quarterly<td>Debited from SB A/c 10100918820041
  <tr><td>On maturity: Renew principal, pay out interest<td>Nomination regd. in favour of Ruma Chattoraj (wife)
  </table><p class=r>Sd/- A. Mondal, Officer (SS No. 2218)<footer>The rate includes 0.50% for senior citizens over the card rate of 7.10%. Early closure costs 1%. Tax is deducted where due. Fictitious advice.</footer>
