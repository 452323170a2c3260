locale: en_CA
form: pdf
fields:
  event_name: {type: text, description: '', value: 'The Paper Lanterns: Low Tide Tour', also: {show: '', performance_title: ''}}
  venue: {type: text, description: '', value: Aurora Civic Hall, also: {location_name: '', place: ''}}
  event_date: {type: date, description: '', value: '2031-11-15', also: {show_date: '', admission_day: ''}}
  start_time: {type: time, description: '', value: '20:00', also: {show_begins: '', curtain: ''}}
  doors_time: {type: time, description: '', value: '18:45', also: {doors_open: '', entry_from: ''}}
  section: {type: text, description: '', value: MEZZ L, also: {seating_area: '', block: ''}}
  row: {type: text, description: '', value: GG, also: {seat_row: '', row_letter: ''}}
  seat: {type: identifier, description: '', value: '14', also: {seat_number: '', seat_no: ''}}
  face_value: {type: money, description: '', value: 79.5, also: {ticket_price: before fees and tax, base_price: ''}}
  total_paid: {type: money, description: '', value: 98.18, also: {ticket_total: '', cost_all_in: this ticket with fees and tax}}
  order_number: {type: identifier, description: '', value: 31-44187/WPG, also: {confirmation: '', purchase_ref: ''}}
  purchaser: {type: person-name, description: '', value: Anouk Desjarlais, also: {ticket_holder: '', bought_by: ''}}
  minimum_age: {type: integer, description: '', value: 18, also: {age_limit: '', age_restriction: youngest admitted}}
  gate: {type: text, description: '', value: null, also: {entrance: '', door_number: which entrance to use}}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:9pt Arial}.t{display:grid;grid-template-columns:3fr 1fr;border:2px solid;border-radius:10px}.t>div{padding:12px}.s td{font-size:17pt;font-weight:bold}.s small{font-size:6.5pt;font-weight:normal}</style>
  <p class=c style="background:#111;color:#fff;padding:6px">THIS IS YOUR TICKET. Print it or show it on your phone.<div class=t><div>Northlight Live presents<h1>The Paper Lanterns: Low Tide Tour</h1>with guest Odessa Finch<h3>Aurora Civic Hall</h3>250 Voyageur Blvd, Red Portage MB<br><b>SAT NOV 15 2031 &nbsp; 8:00 PM</b> &nbsp; Doors 6:45 PM &nbsp; 18+<table class=s>
  <tr><td><small>SECTION</small><br>MEZZ L<td><small>ROW</small><br>GG<td><small>SEAT</small><br>14<td><small>TYPE</small><br>ADULT
  </table></div><div style="border-left:2px dashed">Anouk Desjarlais<br>Order 31-44187/WPG<br>Ticket 2 of 3<br>Bought Jun 20 2031<div style="height:45px;margin:8px 0;background:repeating-linear-gradient(90deg,#000 0 2px,#fff 2px 5px)"></div>7720 4418 9035<table>
  <tr><td>Price<td align=right>$79.50
  <tr><td>Service<td align=right>$11.00
  <tr><td>Facility<td align=right>$3.00
  <tr><td>GST<td align=right>$4.68
  <tr><th>Total<th align=right>$98.18
  </table></div></div><div class=f><div><h3>Before you come</h3>Bags up to 30 cm only. Bring photo ID. No re-entry. The show ends by 11:00 PM. Parking in Lot C is $15.</div><div><h3>Coming soon</h3>Dec 6: Prairie Brass Christmas, from $35<br>Jan 17: Milo Okafor Live<br>Box office 204-555-0158</div></div><footer>Only the first scan is admitted. No refunds unless cancelled. Fictitious ticket.</footer>
