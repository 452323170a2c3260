locale: en_US
form: pdf
fields:
  employer_ein: {type: text, description: Employer identification number, value: 84-0037719, also: {ein: '', payer_tax_id: 'federal tax ID of the company that paid the wages, not its state ID'}}
  employer_name: {type: text, description: '', value: 'Quarrybrook Millwork, Inc.', also: {employer: who paid the wages, company: Employer's name}}
  employee_name: {type: text, description: Employee's full name, value: Delphine R. Okonkwo-Hart, also: {worker: '', recipient: the person the statement is issued to}}
  employee_address: {type: postal-address, description: '', value: '77 Larkspit Ct Apt 3B, Wendham, OH 44099', also: {home_address: where the employee lives, recipientAddress: Employee's address and ZIP code}}
  wages: {type: money, description: 'Wages, tips, other compensation', value: 58214.66, also: {box1: federal taxable wages, taxable_pay: 'Income subject to federal income tax for the year, as a number; not the Social Security or Medicare wages'}}
  federal_tax_withheld: {type: money, description: '', value: 6120.4, also: {fed_withholding: box 2, fit: Federal income tax withheld}}
  social_security_tax: {type: money, description: Social security tax withheld, value: 3869.69, also: {oasdi_withheld: '', ssTax: the employee's Social Security deduction}}
  medicare_wages: {type: money, description: '', value: 62414.66, also: {medicare_base: earnings on which Medicare tax was charged, box5: Medicare wages and tips}}
  state_income_tax: {type: money, description: '', value: 1688.12, also: {state_withholding: tax kept back for the state, stateTax: box 17}}
  locality_name: {type: text, description: '', value: WENDHAM CITY, also: {municipality: local taxing jurisdiction, locality: Locality name}}
  retirement_plan: {type: boolean, description: Is the retirement plan box checked, value: true, also: {has_pension_plan: '', retirementPlan: whether the employee took part in an employer plan}}
  allocated_tips: {type: money, description: '', value: null, also: {tips_allocated: box 8, allocatedTips: Tips the employer assigned to the employee}}
  tax_year: {type: integer, description: '', value: 2030, also: {year: calendar year reported, reporting_year: ''}}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:9.5pt monospace}small{font:6.5pt sans-serif}h1{font:bold 15pt sans-serif}</style>
  <table class=g>
  <tr><td><small>a Employee's SSN</small><br>XXX-XX-4471<td><small>d Control number</small><br>004418 MILL/07<td colspan=2><small>Copy B. To be filed with employee's federal return.</small>
  <tr><td colspan=2><small>b Employer identification number (EIN)</small><br>84-0037719<td><small>1 Wages, tips, other compensation</small><br>58214.66<td><small>2 Federal income tax withheld</small><br>6120.40
  <tr><td colspan=2><small>c Employer's name, address, and ZIP code</small><br>Quarrybrook Millwork, Inc.<br>4100 Tannery Spur<br>Wendham, OH 44098<td><small>3 Social security wages</small><br>62414.66<td><small>4 Social security tax withheld</small><br>3869.69
  <tr><td colspan=2><small>e Employee's first name, initial, last name</small><br>Delphine R. Okonkwo-Hart<td><small>5 Medicare wages and tips</small><br>62414.66<td><small>6 Medicare tax withheld</small><br>905.01
  <tr><td colspan=2><small>f Employee's address and ZIP code</small><br>77 Larkspit Ct Apt 3B<br>Wendham, OH 44099<td><small>7 Social security tips</small><br>&nbsp;<td><small>8 Allocated tips</small><br>&nbsp;
  <tr><td colspan=2><small>13</small><br>☐ Statutory employee ☒ Retirement plan<br>☐ Third-party sick pay<td><small>10 Dependent care benefits</small><br>1200.00<td><small>12a See instructions</small><br>D 4200.00
  <tr><td colspan=2><small>14 Other</small><br>UNION 468.00 &nbsp; UNIF 96.00<td><small>11 Nonqualified plans</small><br>&nbsp;<td><small>12b</small><br>DD 9877.20
  </table><table class=g>
  <tr><td><small>15 State</small><br>OH<td><small>Employer's state ID no.</small><br>52-770413<td><small>16 State wages</small><br>58214.66<td><small>17 State income tax</small><br>1688.12<td><small>18 Local wages</small><br>62414.66<td><small>19 Local income tax</small><br>1248.29<td><small>20 Locality name</small><br>WENDHAM CITY
  </table><div class=f><h1>Wage and Tax Statement</h1><h1 class=c>2030</h1><small>Form WS-2 (Rev. 11/2029)<br>Furnish by January 31, 2031</small></div>
  <hr><h3>Earnings summary</h3><table style="width:60%">
  <tr><td>Gross pay<td align=right>65,954.66
  <tr><td>Less 401(k)<td align=right>4,200.00
  <tr><td>Less cafeteria plan<td align=right>3,540.00
  </table><footer>If your name or number is wrong, ask Payroll at (440) 555-0131 for a corrected statement. Keep this copy for four years. This document is fictitious.</footer>
