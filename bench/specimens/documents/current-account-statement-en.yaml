locale: en_GB
form: pdf
fields:
  bank_name: {type: organization, description: '', value: Harrowgate Mutual Bank plc, also: {institution: '', issuer: the bank that sent the statement}}
  account_holder: {type: person-name, description: '', value: Philippa Oyelaran, also: {customer_name: '', name: 'whose account it is, no title'}}
  account_number: {type: identifier, description: '', value: '40917726', also: {acct_no: '', accountNo: 'eight digit number, not the IBAN'}}
  sort_code: {type: text, description: '', value: 99-41-07, also: {branch_code: '', routing: UK bank sort code}}
  statement_end: {type: date, description: last day covered, value: '2031-08-31', also: {period_to: '', closing_date: ''}}
  opening_balance: {type: money, description: '', value: 1204.17, also: {balance_brought_forward: '', start_balance: money in the account when the period began}}
  closing_balance: {type: money, description: '', value: 2087.53, also: {ending_balance: '', new_balance: balance at the end of the period}}
  total_paid_in: {type: money, description: '', value: 2561.2, also: {credits_total: sum of deposits, money_in: ''}}
  overdraft_limit: {type: money, description: '', value: 750, also: {arranged_overdraft: '', credit_facility: how far the account may go below zero}}
  overdraft_rate: {type: percent, description: '', value: 0.349, also: {ear: interest charged on borrowing, debit_interest_rate: ''}}
  interest_earned: {type: money, description: credit interest paid this period, value: null, also: {interest_paid_in: '', credit_interest_amount: ''}}
  transactions: {type: rows, columns: {date: {type: date, description: ''}, details: {type: text, description: ''}, paid_out: {type: money, description: debit}, paid_in: {type: money, description: credit}}, description: every movement on the account, value: [{date: '2031-08-01', details: SO Larchmount Lettings, paid_out: 925, paid_in: null}, {date: '2031-08-04', details: DD Brightwell Energy, paid_out: 118, paid_in: null}, {date: '2031-08-12', details: VIS Penny Barrow Grocers, paid_out: 84.34, paid_in: null}, {date: '2031-08-19', details: FPI K Oyelaran, paid_out: null, paid_in: 150}, {date: '2031-08-22', details: VIS Skerry Air, paid_out: 550.5, paid_in: null}, {date: '2031-08-28', details: BGC Tessel Labs Salary, paid_out: null, paid_in: 2411.2}]}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:9pt Arial,sans-serif}h1{color:#803}.t td{border-bottom:1px solid #ccc;padding:5px}.s{float:right;width:42%;background:#f6e9ee;padding:8px}</style>
  <h1>Harrowgate Mutual</h1><div class=s><b>Everyday Account</b><br>1 Aug – 31 Aug 2031<table>
  <tr><td>Start balance<td align=right>£1,204.17
  <tr><td>Money in<td align=right>£2,561.20
  <tr><td>Money out<td align=right>£1,677.84
  <tr><th>End balance<th align=right>£2,087.53
  </table>Sort code 99-41-07 • Account 40917726<br>IBAN GB00 HGMB 9941 0740 9177 26<br>Statement 88, issued 2 Sep 2031</div>
  <p style="margin:40px 20px">Miss Philippa Oyelaran<br>41 Saddlers Mead<br>Thornwick<br>TW99 4HE</p><table class=t style="clear:both">
  <tr><th>Date<th>Details<th align=right>Paid out<th align=right>Paid in<th align=right>Balance
  <tr><td><td>Brought forward<td><td><td align=right>1,204.17
  <tr><td>01 Aug 31<td>SO Larchmount Lettings<td align=right>925.00<td><td align=right>279.17
  <tr><td>04 Aug 31<td>DD Brightwell Energy<td align=right>118.00<td><td align=right>161.17
  <tr><td>12 Aug 31<td>VIS Penny Barrow Grocers<td align=right>84.34<td><td align=right>76.83
  <tr><td>19 Aug 31<td>FPI K Oyelaran<td><td align=right>150.00<td align=right>226.83
  <tr><td>22 Aug 31<td>VIS Skerry Air<td align=right>550.50<td><td align=right>323.67 OD
  <tr><td>28 Aug 31<td>BGC Tessel Labs Salary<td><td align=right>2,411.20<td align=right>2,087.53
  </table><div class=p><p class=r>40917726 · Page 2 of 2<h3>About your account</h3><p>You have an arranged overdraft of £750. The first £50 is free; above that we charge 34.9% EAR variable. Overdraft interest of £1.35 for this period will leave your account on 22 September 2031.<p>Card purchases abroad cost 2.75%. Cash withdrawals are limited to £300 a day.<p>Lost card? 01632 960870, any hour.</div><footer>Harrowgate Mutual Bank plc, registered no. 00991842, 1 Assay Row, Thornwick. This statement is fictitious.</footer>
