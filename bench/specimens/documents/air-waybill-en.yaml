locale: en_US
form: pdf
fields:
  awb_number: {type: identifier, description: '', value: 999-44180276, also: {waybill_no: '', tracking_id: master air waybill number}}
  shipper_name: {type: organization, description: '', value: Cascadia Cherry Growers Co-op, also: {sender: '', consignor: ''}}
  consignee_name: {type: organization, description: '', value: Hanbit Fresh Trading Co., also: {receiver: '', deliver_to_company: ''}}
  consignee_phone: {type: phone, description: '', value: +82 2 5550 0418, also: {receiver_tel: '', destination_contact_number: ''}}
  departure_airport: {type: text, description: '', value: SEATTLE, also: {origin: '', from_airport: ''}}
  destination_airport: {type: text, description: '', value: INCHEON, also: {destination: '', to_airport: ''}}
  flight_number: {type: text, description: '', value: ZP218, also: {flight: '', booked_flight: ''}}
  pieces: {type: integer, description: '', value: 240, also: {package_count: '', no_of_pieces: ''}}
  gross_weight: {type: number, description: '', value: 2280, also: {actual_weight_kg: '', weight: 'real, not chargeable'}}
  chargeable_weight: {type: number, description: '', value: 2410, also: {billed_weight: '', rated_kg: ''}}
  total_prepaid: {type: money, description: '', value: 8699, also: {total_charges: '', freight_bill: weight charge and all other charges}}
  handling_information: {type: text, description: '', value: KEEP AT +1 TO +3 C. DO NOT FREEZE., also: {special_instructions: '', care_notes: ''}}
  executed_on: {type: date, description: '', value: '2031-06-24', also: {issue_date: '', awb_date: ''}}
  insurance_amount: {type: money, description: '', value: null, also: {insured_value: '', cover_sum: ''}}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:8.5pt Courier,monospace}small{font:5.5pt Arial}.g{margin:-1px 0 0}.g td{border-color:#171}</style>
  <div class=f><h3>999 SEA 44180276</h3><h3 class=r>999-44180276</h3></div><table class=g>
  <tr><td><small>Shipper's Name and Address</small><br>Cascadia Cherry Growers Co-op<br>80 Orchard Loop, Wenlow WA 98899<br>TEL +1 509 555 0172<td><small>Not negotiable</small><br><b>AIR WAYBILL</b><br>Issued by Zephyr Pacific Cargo
  <tr><td><small>Consignee's Name and Address</small><br>Hanbit Fresh Trading Co.<br>18 Saebyeok-ro, Seoul 05999 KR<br>TEL +82 2 5550 0418<td><small>Accounting Information</small><br>FREIGHT PREPAID<br>REF CCG-31-0921
  <tr><td><small>Issuing Carrier's Agent</small><br>Rainshadow Forwarding Inc<td><small>Agent's Code</small><br>01-9 9418/0012
  </table><table class=g>
  <tr><td><small>Airport of Departure</small><br>SEATTLE<td><small>To</small><br>ICN<td><small>By First Carrier</small><br>ZP<td><small>Currency</small><br>USD<td><small>Declared Value for Carriage</small><br>NVD<td><small>Declared Value for Customs</small><br>21,600.00
  <tr><td><small>Airport of Destination</small><br>INCHEON<td colspan=2><small>Flight/Date</small><br>ZP218 / 25JUN<td colspan=3><small>Amount of Insurance</small><br>XXX
  <tr><td colspan=6><small>Handling Information</small><br>KEEP AT +1 TO +3 C. DO NOT FREEZE.
  </table><table class=g>
  <tr><td><small>No. of Pieces</small><br>240<td><small>Gross Weight</small><br>2280.0<td><small>kg/lb</small><br>K<td><small>Rate Class</small><br>Q<td><small>Chargeable Weight</small><br>2410.0<td><small>Rate</small><br>3.10<td><small>Total</small><br>7,471.00<td><small>Nature and Quantity of Goods</small><br>FRESH CHERRIES<br>ON 4 SKIDS<br>14.46 CBM<br><br><br>
  </table><table class=g>
  <tr><td><small>Weight Charge</small><br>7,471.00<td colspan=2><small>Other Charges</small><br>FUEL 964.00 SCREENING 189.00 AWB 75.00
  <tr><td><small>Due Agent</small><br>75.00<td><small>Due Carrier</small><br>1,153.00<td><small>Signature of Shipper or Agent</small><br>Gil Marchetti
  <tr><td><small>Total Prepaid</small><br>8,699.00<td><small>Total Collect</small><br>&nbsp;<td>24-JUN-2031 &nbsp; SEATAC WA<br><small>Executed on (date) &emsp;&emsp;&emsp;&emsp;&emsp;&emsp; at (place)</small>
  </table><footer class=c>ORIGINAL 3 (FOR SHIPPER). Fictitious waybill.</footer>
