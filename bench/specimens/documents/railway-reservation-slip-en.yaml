locale: en_IN
form: pdf
fields:
  pnr: {type: text, description: '', value: '8417720935', also: {booking_reference: '', pnr_number: Passenger name record}}
  train_number: {type: identifier, description: '', value: '22917', also: {train_no: '', service_id: ''}}
  train_name: {type: text, description: '', value: MALHAR SF EXPRESS, also: {service_name: '', train: ''}}
  travel_class: {type: text, description: '', value: Third AC (3A), also: {class: '', accommodation: as printed}}
  boarding_station: {type: text, description: '', value: DEVGIRI ROAD (DVGR), also: {boarding_at: '', pickup_station: 'where the passengers get on, with code'}}
  destination: {type: text, description: '', value: SAGARPUR CENTRAL (SGPC), also: {to_station: '', arrives_at: 'station, with code'}}
  journey_date: {type: date, description: '', value: '2031-12-19', also: {departure_date: '', travel_day: ''}}
  departure_time: {type: time, description: '', value: '21:35', also: {departs: '', leaves_at: ''}}
  arrival_time: {type: time, description: '', value: '11:10', also: {arrives: '', eta: ''}}
  distance_km: {type: number, description: '', value: 912, also: {kilometres: '', trip_length: ''}}
  total_fare: {type: money, description: '', value: 3540.4, also: {amount_paid: including all fees, ticket_cost: ''}}
  booking_date: {type: date, description: '', value: '2031-10-28', also: {purchased_on: '', booked: ''}}
  platform: {type: text, description: '', value: null, also: {platform_number: '', departure_platform: ''}}
  passengers: {type: rows, columns: {name: {type: person-name, description: ''}, age: {type: integer, description: ''}, berth: {type: text, description: current status}}, description: Everyone on the ticket, value: [{name: Sudhir Kulshreshtha, age: 58, berth: CNF/B2/17/LB}, {name: Rekha Kulshreshtha, age: 54, berth: CNF/B2/20/LB}, {name: Tanay Kulshreshtha, age: 23, berth: RAC/14}]}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:8.5pt Arial;border:1px solid;padding:8px}.m td,.m th{text-align:center!important;width:33%}h3{border-top:1px solid;padding-top:4px}</style>
  <h2 class=c><u>Electronic Reservation Slip (ERS)</u></h2><table class=m>
  <tr><th>Booked From<th>Boarding At<th>To
  <tr><td>AMRAPUR JN (AMPJ)<td>DEVGIRI ROAD (DVGR)<td>SAGARPUR CENTRAL (SGPC)
  <tr><td>Start Date* 19-Dec-2031<td><b>Departure* 21:35 19-Dec-2031</b><td>Arrival* 11:10 20-Dec-2031
  </table><hr><table class=m>
  <tr><th>PNR<th>Train No./Name<th>Class
  <tr><td>8417720935<td>22917 / MALHAR SF EXPRESS<td>Third AC (3A)
  <tr><th>Quota<th>Distance<th>Booking Date
  <tr><td>GENERAL (GN)<td>912 KM<td>28-Oct-2031 08:04:51 HRS
  </table><h3>Passenger Details</h3><table>
  <tr><th>No.<th>Name<th>Age<th>Gender<th>Booking Status<th>Current Status
  <tr><td>1.<td>Sudhir Kulshreshtha<td>58<td>M<td>CNF/B2/17/LB<td>CNF/B2/17/LB
  <tr><td>2.<td>Rekha Kulshreshtha<td>54<td>F<td>RAC/3<td>CNF/B2/20/LB
  <tr><td>3.<td>Tanay Kulshreshtha<td>23<td>M<td>WL/6<td>RAC/14
  </table>Transaction ID: 100004418827710<h3>Payment Details</h3><table style="width:55%">
  <tr><td>Ticket Fare<td align=right>₹ 3,495.00
  <tr><td>Convenience Fee (Incl. of GST)<td align=right>₹ 35.40
  <tr><td>Travel Insurance Premium<td align=right>₹ 10.00
  <tr><td>Total Fare (all inclusive)<td align=right>₹ 3,540.40
  </table><footer>* Timings may change; check the platform at the station. One passenger must carry original photo ID. Chart is prepared 4 hours before departure. Deccan Coast Rail Booking Ltd., help@dcrail.example. Fictitious ticket.</footer>
