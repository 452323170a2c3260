locale: en_AU
form: pdf
fields:
  quote_number: {type: identifier, description: '', value: SQ-31-0876, also: {proposal_id: '', estimate_no: ''}}
  quote_date: {type: date, description: '', value: '2031-03-03', also: {prepared_on: '', issued: ''}}
  validity: {type: duration, description: '', value: P21D, also: {offer_valid_for: '', quote_holds_for: how long the price is held}}
  customer_name: {type: person-name, description: '', value: Tamsin Okoro, also: {prepared_for: '', client: ''}}
  sales_rep: {type: text, description: '', value: Bryce Halloran, also: {consultant: '', prepared_by: ''}}
  system_size: {type: text, description: panel capacity with unit, value: 8.8 kW, also: {array_capacity: '', pv_size: ''}}
  panel_count: {type: integer, description: '', value: 20, also: {number_of_modules: '', panels_qty: ''}}
  inverter_model: {type: text, description: '', value: Voltara VH-8000 hybrid, also: {inverter: '', inverter_make_model: ''}}
  total_price: {type: money, description: what the customer pays after incentives, value: 7490, also: {net_cost: '', quoted_amount: 'incl. GST, without options'}}
  stc_discount: {type: money, description: '', value: 2310, also: {rebate: '', government_incentive: 'value of certificates, as a positive number'}}
  deposit_percent: {type: percent, description: '', value: 0.1, also: {upfront_share: '', deposit_rate: part payable on acceptance}}
  workmanship_warranty: {type: duration, description: '', value: P10Y, also: {installation_guarantee: '', labour_warranty_period: ''}}
  annual_generation_kwh: {type: number, description: '', value: 12850, also: {estimated_yield: per year, yearly_output: ''}}
  installation_date: {type: date, description: '', value: null, also: {scheduled_install: '', work_start_date: ''}}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:9.5pt 'Open Sans',sans-serif}.k div{background:#fff3d6;padding:8px;text-align:center}.k b{font-size:16pt;display:block}.t td{border-bottom:1px dotted}</style>
  <div style="background:#123;color:#fff;padding:18px"><h1>Your solar proposal</h1>Prepared for Tamsin Okoro, 52 Jacaranda Cct, Mount Ellery QLD 4999<br><small>SQ-31-0876 / 3 March 2031</small></div><br><div class="f k"><div><b>8.8 kW</b>system size</div><div><b>12,850 kWh</b>estimated each year</div><div><b>$1,920</b>first-year savings</div><div><b>3.9 years</b>payback</div></div>
  <div class=f><div><h3>What we'll install</h3><ul><li>20 × Helion 440 W all-black panels<li>1 × Voltara VH-8000 hybrid inverter<li>Tin roof mounts, 12 north and 8 west<li>Wi-Fi monitoring</ul><h3>Warranties</h3>Panels 25 years<br>Inverter 12 years<br>Our workmanship 10 years</div><div><h3>Your investment</h3><table class=t>
  <tr><td>Supply and install<td align=right>$9,350.00
  <tr><td>Switchboard upgrade<td align=right>$450.00
  <tr><td>Subtotal incl. GST<td align=right>$9,800.00
  <tr><td>Less 66 STCs at $35<td align=right>−$2,310.00
  <tr><th>You pay<th align=right>$7,490.00
  </table><i>Optional: 10 kWh battery, add $8,200.00</i></div></div><p>We hold this price for 21 days. A 10% deposit ($749.00) books your job and the rest is due on the day. Installation is usually 4 to 6 weeks after network approval. We inspected your roof on 26 February 2031.<div class=f><p>Bryce Halloran<br>Energy consultant<br>0491 570 313<p>Accepted ______________<br><br>Date ______________</div><footer>Longreach Light Solar Pty Ltd · Elec. lic. 99418 · Cooling off 10 business days · Fictitious quote.</footer>
