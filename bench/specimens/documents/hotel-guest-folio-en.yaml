locale: en_US
form: pdf
fields:
  hotel_name: {type: organization, description: '', value: The Alcott Wharf Hotel, also: {property: '', vendor: ''}}
  guest_name: {type: person-name, description: '', value: Priyamvada Nair, also: {traveler: '', occupant: 'who stayed, without title'}}
  company: {type: text, description: '', value: Corvid Analytics, also: {guest_employer: '', corporate_account: ''}}
  room_number: {type: text, description: '', value: '1142', also: {room: '', unit_no: ''}}
  arrival: {type: date, description: '', value: '2031-09-08', also: {check_in_date: '', stay_from: ''}}
  departure: {type: date, description: '', value: '2031-09-10', also: {check_out_date: '', stay_to: ''}}
  confirmation_number: {type: text, description: '', value: '88417702', also: {reservation_id: '', booking_ref: not the folio number}}
  nightly_rate: {type: money, description: '', value: 249, also: {room_rate: per night before tax, adr: ''}}
  total_charges: {type: money, description: '', value: 682.6, also: {stay_cost: everything charged to the room, invoice_total: ''}}
  balance: {type: money, description: '', value: 0, also: {amount_outstanding: '', still_due: left after payments}}
  food_beverage_total: {type: money, description: '', value: 62.4, also: {meals: total of restaurant charges, fnb: ''}}
  loyalty_tier: {type: text, description: '', value: Gold, also: {member_level: '', status: rewards level}}
  guest_email: {type: email, description: '', value: null, also: {traveler_email: '', customer_mail: ''}}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:9pt Garamond,serif}.t th{border-block:1px solid #a85}h1{letter-spacing:1px;font-weight:normal;color:#753}</style>
  <h1 class=c>The Alcott Wharf Hotel</h1><div class=f><p>Ms. Priyamvada Nair<br>Corvid Analytics<br>700 Pecan Bluff Rd<br>Austin, TX 78799<br><br>INFORMATION INVOICE<br>Wharf Circle Gold 6620418</p><table>
  <tr><td>Room No.<td>: 1142<td>Adults<td>: 1
  <tr><td>Arrival<td>: 09-08-31<td>In<td>: 4:12 PM
  <tr><td>Departure<td>: 09-10-31<td>Out<td>: 7:48 AM
  <tr><td>Conf. No.<td>: 88417702<td>Rate<td>: 249.00
  <tr><td>Folio No.<td>: 310277<td>Cashier<td>: 14
  </table></div><table class=t>
  <tr><th>Date<th>Description<th>Reference<th align=right>Charges<th align=right>Credits
  <tr><td>09-08-31<td>Advance deposit<td>Visa 7781<td><td align=right>249.00
  <tr><td>09-08-31<td>Tern Room dinner<td>Chk 4410<td align=right>48.15<td>
  <tr><td>09-08-31<td>Guest room<td><td align=right>249.00<td>
  <tr><td>09-08-31<td>Occupancy tax 14.9%<td><td align=right>37.10<td>
  <tr><td>09-09-31<td>Lobby café<td>Chk 0928<td align=right>14.25<td>
  <tr><td>09-09-31<td>Valet parking<td>Tkt 551<td align=right>48.00<td>
  <tr><td>09-09-31<td>Guest room<td><td align=right>249.00<td>
  <tr><td>09-09-31<td>Occupancy tax 14.9%<td><td align=right>37.10<td>
  <tr><td>09-10-31<td>Visa<td>XXXX7781<td><td align=right>433.60
  <tr><th><th><th>Total<th align=right>682.60<th align=right>682.60
  <tr><td><td><th>Balance<td align=right>0.00<td>
  </table><table class=g style="width:70%">
  <tr><td>Room<td>Tax<td>F&amp;B<td>Other
  <tr><td>498.00<td>74.20<td>62.40<td>48.00
  </table><p>Guest signature ________________________<footer class=c>I remain liable if my company does not pay these charges.<br>1 Alcott Wharf, Port Sabine, MA 02999 | 617-555-0145 | frontdesk@alcottwharf.example<br>Fictitious folio</footer>
