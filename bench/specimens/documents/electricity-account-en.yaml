locale: en_AU
form: pdf
fields:
  account_number: {type: identifier, description: '', value: 8820 417 663, also: {customer_account: '', acct_id: the retailer's number for this customer}}
  nmi: {type: identifier, description: National Meter Identifier, value: 4109 9920 187, also: {supply_point_id: 'connection point, not the meter serial', NMI: ''}}
  supply_address: {type: postal-address, description: '', value: '7 Currawong Cl, Bellara Heights NSW 2999', also: {service_location: where the power is used, site_address: ''}}
  amount_due: {type: money, description: total if paid on time, value: 412.73, also: {total_payable: '', bill_total: 'The amount the customer is asked to pay, including GST'}}
  due_date: {type: date, description: '', value: '2031-06-03', also: {pay_by: '', payment_deadline: ''}}
  billing_days: {type: integer, description: '', value: 91, also: {days_in_period: '', period_length_days: how many days the bill covers}}
  plan_name: {type: text, description: '', value: Sunny Saver TOU, also: {tariff: energy plan, product: ''}}
  peak_kwh: {type: number, description: peak usage, value: 604, also: {peak_consumption: '', usage_peak: kilowatt hours billed at the peak rate}}
  solar_export_kwh: {type: number, description: '', value: 512, also: {feed_in_quantity: energy sent to the grid, exported_kwh: ''}}
  gst: {type: money, description: '', value: 39.85, also: {tax_amount: '', gst_included: GST in the new charges}}
  faults_phone: {type: phone, description: '', value: 1800 975 709, also: {emergency_number: who to ring in a blackout, outage_line: ''}}
  read_type: {type: choice, choices: [actual, estimated], description: '', value: estimated, also: {meter_reading_basis: was the meter really read, reading_kind: ''}}
  concession_rebate: {type: money, description: '', value: null, also: {government_rebate_amount: '', concession: pensioner discount applied}}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:9pt sans-serif}.o{border-radius:12px;background:#ffd84d;padding:12px}.t td{border-top:1px solid #ddd}</style>
  <div class=f><div style="flex:2"><h1>wattlebird energy</h1>Tax invoice · Issued 16 May 2031<p>J &amp; L Papadimas<br>PO Box 61<br>Bellara NSW 2998</div><div><b>Enquiries</b> 1800 160 401<br><b>Faults 24 hrs</b> (Ridgeline Networks) 1800 975 709<br><b>Account</b> 8820 417 663</div></div>
  <div class=f><div><h2>Your electricity bill</h2>For 7 Currawong Cl, Bellara Heights NSW 2999<br>13 Feb 2031 to 14 May 2031 (91 days)<p>You used 13.9 kWh a day. Same time last year: 15.2 kWh.</div><div class=o>Please pay<h1>$412.73</h1>by 3 Jun 2031</div></div>
  <p>You're on <b>Sunny Saver TOU</b>. You could save $86 a year on Flat Basic. We couldn't get to your meter (locked gate), so this bill is worked out from past use.<p>NMI 4109 9920 187 &emsp; Meter 7714092 &emsp; Next read about 13 Aug 2031<table class=t>
  <tr><th>Charges incl. GST<th align=right>Quantity<th align=right>Rate<th align=right>Amount
  <tr><td>Peak<td align=right>604 kWh<td align=right>36.30c<td align=right>$219.25
  <tr><td>Off peak<td align=right>661 kWh<td align=right>18.70c<td align=right>$123.61
  <tr><td>Daily supply<td align=right>91 days<td align=right>104.91c<td align=right>$95.47
  <tr><td>Solar feed-in (no GST)<td align=right>512 kWh<td align=right>5.00c<td align=right>$25.60 cr
  <tr><td>Previous bill $388.10, paid 4 Mar<td><td><td align=right>$0.00
  <tr><th>Total<td><td><th align=right>$412.73
  <tr><td>Includes GST of<td><td><td align=right>$39.85
  </table><div class=f style="border-top:2px dashed;margin-top:50px;padding-top:8px"><div>Biller code 990012<br>Ref 8820 4176 6309</div><div>Card payments attract 0.45%.<br>Hold a concession card? Ask about rebates.</div><div class=r>Due 03/06/31<br>$412.73</div></div><footer>Wattlebird Energy Pty Ltd ABN 00 418 227 903. A fictitious bill.</footer>
