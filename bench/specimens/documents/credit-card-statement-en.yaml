locale: en_IN
form: pdf
fields:
  cardholder_name: {type: person-name, description: '', value: Harpreet Singh Dhanoa, also: {card_member: '', customer: name without salutation}}
  card_number: {type: text, description: masked card number as printed, value: 4999 XXXX XXXX 3016, also: {masked_pan: '', card_no: ''}}
  statement_date: {type: date, description: '', value: '2031-07-18', also: {bill_date: '', generated_on: the day the billing cycle closed}}
  payment_due_date: {type: date, description: '', value: '2031-08-07', also: {pay_by: '', deadline: last date to pay without late fee}}
  total_amount_due: {type: money, description: '', value: 112486.5, also: {new_balance: '', outstanding: The full amount owed on this statement in rupees}}
  minimum_due: {type: money, description: '', value: 5630, also: {min_payment: least that must be paid, mad: Minimum Amount Due}}
  credit_limit: {type: money, description: '', value: 450000, also: {total_limit: 'sanctioned limit, not available or cash limit', card_limit: ''}}
  cash_limit: {type: money, description: '', value: 90000, also: {cash_advance_limit: '', atm_limit: most that may be withdrawn in cash}}
  previous_balance: {type: money, description: '', value: 38210, also: {opening_balance: '', last_bill_amount: ''}}
  reward_points_balance: {type: integer, description: '', value: 6915, also: {points_closing: points available at the end of the cycle, loyalty_points: ''}}
  monthly_interest_rate: {type: percent, description: '', value: 0.036, also: {finance_charge_pm: rate per month, revolving_rate: 'monthly, not annual'}}
  customer_email: {type: email, description: '', value: hs.dhanoa@postbox.example, also: {registered_email: '', holder_mail: cardholder's email address}}
  customer_gstin: {type: text, description: GSTIN of the cardholder, value: null, also: {buyer_gst_number: '', cardholder_tax_id: ''}}
  purchases: {type: rows, columns: {date: {type: date, description: ''}, description: {type: text, description: ''}, amount: {type: money, description: ''}}, description: 'Spends at merchants, without payments, fees or tax', value: [{date: '2031-06-21', description: KESARI FUELS NAVRANGPUR, amount: 3200}, {date: '2031-07-03', description: MAYURA ELECTRONICS, amount: 84500}, {date: '2031-07-11', description: UDAANGO TRAVEL, amount: 24196.5}]}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:8pt Arial,sans-serif}.h th{background:#e35b14;color:#fff;text-align:center!important}.h td{text-align:center;border:1px solid #e35b14;padding:6px}</style>
  <div class=f><h1>Vindhya Bank <i>Zenith</i></h1><p class=r>Credit Card Statement<br>GSTIN 03ZZZCV0000Z1Z9 | HSN 997113</div><div class=f><p><b>MR HARPREET SINGH DHANOA</b><br>Kothi 418, Sector 9-C<br>Navrangpur, Punjab 140999<br>hs.dhanoa@postbox.example<br>GSTIN :<br>Card No: 4999 XXXX XXXX 3016</p><table class=h style="flex:2">
  <tr><th>Statement Date<th>Payment Due Date<th>Total Dues<th>Minimum Amount Due
  <tr><td>18/07/2031<td>07/08/2031<td>₹1,12,486.50<td>₹5,630.00
  <tr><th>Credit Limit<th>Available Credit<th>Cash Limit<th>Available Cash
  <tr><td>₹4,50,000<td>₹3,37,513<td>₹90,000<td>₹90,000
  </table></div><table class=h>
  <tr><th>Opening Balance<th>− Payments<th>+ Purchases<th>+ Fees &amp; GST<th>= Total Dues
  <tr><td>38,210.00<td>38,210.00<td>1,11,896.50<td>590.00<td>1,12,486.50
  </table><table>
  <tr><th>Date<th>Transaction<th align=right>Points<th align=right>Amount (Rs.)
  <tr><td>21/06/2031<td>KESARI FUELS NAVRANGPUR<td align=right>0<td align=right>3,200.00
  <tr><td>29/06/2031<td>NEFT PAYMENT RECEIVED<td><td align=right>38,210.00 Cr
  <tr><td>03/07/2031<td>MAYURA ELECTRONICS<td align=right>1,690<td align=right>84,500.00
  <tr><td>11/07/2031<td>UDAANGO TRAVEL<td align=right>484<td align=right>24,196.50
  <tr><td>18/07/2031<td>ANNUAL FEE<td><td align=right>500.00
  <tr><td>18/07/2031<td>IGST @18%<td><td align=right>90.00
  </table><b>Reward Points</b><table class=g style="width:65%">
  <tr><td>Opening<td>Earned<td>Redeemed<td>Closing<td>Expiring in 30 days
  <tr><td>6,741<td>2,174<td>2,000<td>6,915<td>310
  </table><footer>Unpaid balances attract 3.6% per month (43.2% p.a.). Late fee up to Rs. 1,200. Cheques should reach us by 04/08/2031. Grievances: nodal@vindhyabank.example. Fictitious statement.</footer>
