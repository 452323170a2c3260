locale: en_CA
form: pdf
fields:
  employee_name: {type: text, description: '', value: Renaud Ashgrove, also: {employee: '', paid_to: person receiving the wages}}
  employee_id: {type: identifier, description: '', value: '00731', also: {emp_no: Employee number, staff_number: ''}}
  period_start: {type: date, description: '', value: '2031-06-02', also: {pay_period_from: '', from_date: first day worked in this pay}}
  period_end: {type: date, description: '', value: '2031-06-15', also: {pay_period_to: '', period_ending: ''}}
  pay_date: {type: date, description: '', value: '2031-06-20', also: {deposit_date: when the money arrives, payment_date: ''}}
  gross_pay: {type: money, description: gross for this period, value: 2714.25, also: {current_gross: '', earnings_total: Total earnings on this cheque before deductions; not year to date}}
  ytd_gross: {type: money, description: '', value: 31980.5, also: {gross_year_to_date: '', cumulative_earnings: everything earned so far this year}}
  cpp_current: {type: money, description: CPP deducted this period, value: 153.49, also: {pension_plan_contribution: 'Canada Pension Plan, this pay', cpp: ''}}
  ei_ytd: {type: money, description: EI year to date, value: 524.48, also: {employment_insurance_ytd: '', ytdEI: premiums for employment insurance so far this year}}
  net_pay: {type: money, description: '', value: 1969.08, also: {take_home: '', amount_deposited: total paid to the bank}}
  overtime_hours: {type: number, description: '', value: 4.5, also: {ot_hrs: '', extra_hours: hours paid at time and a half}}
  job_title: {type: text, description: '', value: Millwright II, also: {position: '', occupation: ''}}
  bonus_current: {type: money, description: bonus paid in this period, value: null, also: {bonus_this_pay: '', incentive_amount: current period only}}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:8.5pt Verdana,sans-serif}th{border-bottom:1px solid;background:#eee}</style>
  <div class=f><div><b>NORTHFEN PULP &amp; FIBRE LTD.</b><br>800 Boomlog Rd, Kessock Falls ON P0T 9Z9</div><div class=r>STATEMENT OF EARNINGS AND DEDUCTIONS<br>Advice 0048812</div></div><table>
  <tr><th>Employee<th>Emp #<th>Dept<th>Occupation<th>Pay period<th>Pay date
  <tr><td>Renaud Ashgrove<td>00731<td>410<td>Millwright II<td>2031/06/02 - 2031/06/15<td>2031/06/20
  </table><div class=f><table>
  <tr><th>Earnings<th align=right>Hrs<th align=right>Rate<th align=right>Current<th align=right>YTD
  <tr><td>Regular<td align=right>80.00<td align=right>31.00<td align=right>2,480.00<td align=right>28,520.00
  <tr><td>Overtime<td align=right>4.50<td align=right>46.50<td align=right>209.25<td align=right>1,674.00
  <tr><td>Shift prem<td align=right>20.00<td align=right>1.25<td align=right>25.00<td align=right>294.50
  <tr><td>Stat hol<td><td><td><td align=right>992.00
  <tr><td>Bonus<td><td><td><td align=right>500.00
  <tr><td><b>Gross</b><td><td><td align=right>2,714.25<td align=right>31,980.50
  </table><table>
  <tr><th>Deductions<th align=right>Current<th align=right>YTD
  <tr><td>Income tax<td align=right>428.77<td align=right>5,011.36
  <tr><td>CPP<td align=right>153.49<td align=right>1,806.73
  <tr><td>EI<td align=right>44.51<td align=right>524.48
  <tr><td>Union dues<td align=right>44.00<td align=right>528.00
  <tr><td>RRSP<td align=right>74.40<td align=right>855.60
  <tr><td><b>Total</b><td align=right>745.17<td align=right>8,726.17
  </table></div><p>Employer paid: Dental 38.10 &emsp; Life 9.44 &emsp; RRSP match 74.40<br>Vacation bank 1,918.83 &emsp; Sick hrs left 22.0 &emsp; Hired 2024/09/09<hr style="border-top:1px dashed">
  <div class=f><p>Deposited to the account of<br>Renaud Ashgrove<br>19 Tamarack Bend<br>Kessock Falls ON P0T 9Z8</p><table class=g>
  <tr><td><small>Transit</small><br>09921<td><small>Account</small><br>****6618<td><small>NET PAY</small><br><b>$1,969.08</b>
  </table></div><footer>NOT NEGOTIABLE. Mill shutdown runs July 14 to 18; timesheets are due early. Fictitious statement.</footer>
