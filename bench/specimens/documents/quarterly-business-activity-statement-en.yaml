locale: en_AU
form: pdf
fields:
  business_name: {type: organization, description: '', value: Kooralla Fencing Pty Ltd, also: {taxpayer: '', entity_name: ''}}
  abn: {type: text, description: '', value: 00 771 204 418, also: {business_number: '', tax_id: Australian Business Number}}
  document_id: {type: text, description: '', value: 41 882 077 315, also: {form_id: '', din: ''}}
  period_start: {type: date, description: '', value: '2031-07-01', also: {quarter_from: '', reporting_from: ''}}
  period_end: {type: date, description: '', value: '2031-09-30', also: {quarter_to: '', reporting_to: ''}}
  payment_due: {type: date, description: '', value: '2031-10-28', also: {pay_by: '', due_date: ''}}
  accounting_method: {type: choice, choices: [cash, accruals], description: '', value: cash, also: {gst_basis: '', reporting_basis: ''}}
  total_sales: {type: money, description: G1, value: 187440, also: {turnover: '', gross_revenue: sales for the quarter including GST}}
  gst_on_sales: {type: money, description: '', value: 17040, also: {gst_collected: 1A, output_tax: ''}}
  gst_on_purchases: {type: money, description: '', value: 8215, also: {gst_credits: 1B, input_tax: ''}}
  total_wages: {type: money, description: '', value: 46900, also: {salaries_paid: W1, gross_payroll: ''}}
  net_payable: {type: money, description: '', value: 21135, also: {amount_owing: final payment for the quarter, payment_amount: ''}}
  varied_instalment_rate: {type: percent, description: '', value: null, also: {new_rate: T3, varied_rate: ''}}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:8.5pt Arial;background:#fde9ee;padding:10px}tt{display:inline-block;background:#fff;border:1px solid #c78;width:105px;text-align:right;padding:3px;font-size:10pt;min-height:13px;vertical-align:middle}b.k{background:#000;color:#fff;padding:1px 3px}h3{border-top:2px solid #a35;padding-top:4px}td{vertical-align:middle!important}</style>
  <div class=f><div><h1>Activity statement</h1>01/07/2031 to 30/09/2031<p>Kooralla Fencing Pty Ltd<br>Lot 9 Stockroute Rd<br>BINDAREE NSW 2998</div><table>
  <tr><td>Document ID<td>41 882 077 315
  <tr><td>ABN<td>00 771 204 418
  <tr><td>Form due on<td>28 Oct 2031
  <tr><td>Payment due on<td>28 Oct 2031
  <tr><td>GST accounting method<td>Cash
  </table></div><div class=f><div><h3>Goods and services tax</h3><table>
  <tr><td align=right>Total sales <b class=k>G1</b><td>$ <tt>187,440</tt>
  <tr><td align=right>Export sales <b class=k>G2</b><td>$ <tt></tt>
  <tr><td align=right>Capital purchases <b class=k>G10</b><td>$ <tt>22,000</tt>
  <tr><td align=right>Other purchases <b class=k>G11</b><td>$ <tt>68,365</tt>
  </table></div><div><h3>Pay as you go</h3><table>
  <tr><td align=right>Salary and wages <b class=k>W1</b><td>$ <tt>46,900</tt>
  <tr><td align=right>Withheld from W1 <b class=k>W2</b><td>$ <tt>8,902</tt>
  <tr><td align=right>Instalment rate <b class=k>T2</b><td><tt>2.00</tt> %
  <tr><td align=right>New varied rate <b class=k>T3</b><td><tt></tt> %
  </table></div></div><h3>Summary</h3><table>
  <tr><th colspan=2>You owe the Revenue Office<th colspan=2>The Revenue Office owes you
  <tr><td>GST on sales <b class=k>1A</b><td>$ <tt>17,040</tt><td>GST on purchases <b class=k>1B</b><td>$ <tt>8,215</tt>
  <tr><td>Tax withheld <b class=k>4</b><td>$ <tt>8,902</tt><td>Variation credit <b class=k>5B</b><td>$ <tt></tt>
  <tr><td>Income tax instalment <b class=k>5A</b><td>$ <tt>3,408</tt>
  <tr><td>Total <b class=k>8A</b><td>$ <tt>29,350</tt><td>Total <b class=k>8B</b><td>$ <tt>8,215</tt>
  </table><p class=r>Is 8A more than 8B? ☒ Yes ☐ No &emsp; Your payment or refund <b class=k>9</b> $ <tt>21,135</tt><p>Declared true by Narelle Stubbings, director, 21/10/2031<footer>Whole dollars only. Fictitious form.</footer>
