locale: en_US
form: pdf
fields:
  account_number: {type: identifier, description: '', value: 7QX-204418, also: {acct: '', portfolio_id: the number of the brokerage account}}
  account_owner: {type: person-name, description: '', value: Winifred A. Castellanos, also: {client_name: '', investor: person who owns the account}}
  account_type: {type: text, description: '', value: Roth IRA, also: {registration: kind of account, plan_type: ''}}
  advisor_name: {type: person-name, description: Your financial advisor, value: Desmond Achterberg, also: {broker: '', representative: 'who manages the relationship, without credentials'}}
  advisor_phone: {type: phone, description: '', value: 312-555-0164, also: {broker_contact: direct line of the advisor, rep_tel: ''}}
  beginning_value: {type: money, description: value at the start of the quarter, value: 148902.11, also: {opening_market_value: 'this period, not year to date', prior_value: ''}}
  ending_value: {type: money, description: '', value: 155377.46, also: {portfolio_value: what the account is worth at the statement date, total_account_value: ''}}
  contributions_ytd: {type: money, description: '', value: 5250, also: {deposits_year_to_date: '', ytdAdditions: Money put in since January 1}}
  income_period: {type: money, description: Dividends and interest this quarter, value: 812.4, also: {quarter_income: '', dividends_interest: for the current period only}}
  quarter_return: {type: percent, description: '', value: 0.0317, also: {performance_qtd: personal rate of return for the quarter, period_return_pct: ''}}
  statement_date: {type: date, description: end of the period, value: '2031-09-30', also: {as_of: '', valuation_date: ''}}
  beneficiary: {type: text, description: '', value: null, also: {primary_beneficiary_name: '', heir: who inherits the account}}
  holdings: {type: rows, columns: {symbol: {type: identifier, description: ticker}, quantity: {type: number, description: shares held}, market_value: {type: money, description: ''}}, description: 'Funds held, without cash', value: [{symbol: LKTMX, quantity: 1210.5, market_value: 89577}, {symbol: ORVIX, quantity: 800, market_value: 29200}, {symbol: PNBDX, quantity: 3000, market_value: 30450}]}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:8.5pt Helvetica,sans-serif}h3{color:#164;border-bottom:2px solid #164}.t tr:nth-child(even){background:#eef4f0}aside{float:left;width:24%;background:#eef4f0;padding:9px;height:430px}main{margin-left:29%}</style>
  <div class=f><h1>Larkin Thorne Securities</h1><p class=r>July 1 - September 30, 2031<br>Roth IRA 7QX-204418</div>
  <aside>WINIFRED A. CASTELLANOS<br>2208 N ALDERBROOK AVE<br>PRAIRIE KNOLL IL 60999<p><b>Your Financial Advisor</b><br>Desmond Achterberg, CFP<br>312-555-0164<p><b>Client service</b><br>800-555-0119<p><b>Trusted contact</b><br>Ruben Castellanos<p><b>Beneficiary</b><br>None on file</aside>
  <main><span style="font-size:22pt">$155,377.46</span><br><small>Total account value on September 30, 2031</small><h3>Change in value</h3><table class=t>
  <tr><th><th align=right>This period<th align=right>Year to date
  <tr><td>Beginning value<td align=right>$148,902.11<td align=right>$137,440.80
  <tr><td>Contributions<td align=right>1,750.00<td align=right>5,250.00
  <tr><td>Dividends &amp; interest<td align=right>812.40<td align=right>2,301.77
  <tr><td>Advisory fees<td align=right>(372.26)<td align=right>(1,071.90)
  <tr><td>Market change<td align=right>4,285.21<td align=right>11,456.79
  <tr><th>Ending value<td align=right>$155,377.46<td align=right>$155,377.46
  </table><p>Your investments returned 3.17% this quarter and 9.06% since January, against 3.40% and 8.71% for the blended benchmark.<h3>Holdings</h3><table class=t>
  <tr><th>Description<th>Symbol<th align=right>Quantity<th align=right>Price<th align=right>Value
  <tr><td>Larkin Total Market<td>LKTMX<td align=right>1,210.500<td align=right>74.00<td align=right>89,577.00
  <tr><td>Orvane International<td>ORVIX<td align=right>800.000<td align=right>36.50<td align=right>29,200.00
  <tr><td>Pennant Core Bond<td>PNBDX<td align=right>3,000.000<td align=right>10.15<td align=right>30,450.00
  <tr><td>Cash sweep (2.10% APY)<td><td><td><td align=right>6,150.46
  </table></main><footer style="clear:both">Investments may lose value. Report errors in writing within 10 days. Prior-year contributions: $7,000.00. Fictitious statement.</footer>
