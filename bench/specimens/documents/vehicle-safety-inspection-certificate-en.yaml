locale: en_CA
form: pdf
fields:
  certificate_number: {type: identifier, description: '', value: SC 9041882, also: {cert_no: '', report_id: ''}}
  vin: {type: text, description: '', value: 2ZZKR38D4NH771045, also: {chassis_number: '', vehicle_serial: 17 characters}}
  vehicle_make: {type: text, description: '', value: Norda, also: {manufacturer: '', brand: ''}}
  vehicle_model: {type: text, description: '', value: Tundrix LT, also: {model: '', model_name: ''}}
  model_year: {type: integer, description: '', value: 2022, also: {year: '', vehicle_year: ''}}
  odometer: {type: integer, description: '', value: 148226, also: {mileage_km: '', distance_reading: at this inspection}}
  result: {type: choice, choices: [pass, fail], description: '', value: pass, also: {outcome: final decision, inspection_status: ''}}
  inspection_date: {type: date, description: first inspection, value: '2031-05-14', also: {initially_inspected: '', first_test_date: ''}}
  expiry_date: {type: date, description: '', value: '2031-06-21', also: {valid_until: '', use_by: last day the certificate can be used}}
  station_name: {type: text, description: '', value: Gauthier & Sons Auto Service, also: {garage: '', inspection_facility: ''}}
  technician: {type: text, description: '', value: Mehdi Lachance, also: {mechanic_name: '', inspected_by: ''}}
  tread_left_rear: {type: number, description: mm, value: 6.5, also: {lr_tire_depth: '', rear_left_tread_mm: ''}}
  front_right_pad_mm: {type: number, description: '', value: 9, also: {rf_brake_lining: pad thickness, brake_pad_right_front: ''}}
  plate_number: {type: text, description: '', value: null, also: {licence_plate: '', registration: ''}}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:9pt Arial}.q{display:grid;grid-template-columns:repeat(4,1fr);border:1px solid #262}.q div{border:1px solid #262;padding:2px 4px;min-height:28px}.q small{display:block;font-size:6pt;color:#262}h3{background:#dfeedd;font-size:9pt}</style>
  <div class=f><h2>Safety Standards Certificate</h2><h2 class=r style="color:#b00">SC 9041882</h2></div>Provincial Vehicle Standards Branch<h3>A. Vehicle</h3><div class=q><div style="grid-column:span 2"><small>V.I.N.</small>2ZZKR38D4NH771045</div><div><small>Plate</small></div><div><small>Odometer</small>148 226 km</div><div><small>Year</small>2022</div><div><small>Make</small>Norda</div><div><small>Model</small>Tundrix LT</div><div><small>Body / colour</small>SUV, grey</div></div>
  <h3>B. Measurements (mm)</h3><table class=g>
  <tr><th><th>LF<th>RF<th>LR<th>RR<th>Minimum
  <tr><td>Tire tread<td>5.0<td>5.5<td>6.5<td>6.0<td>2.0
  <tr><td>Brake pad<td>8.5<td>9.0<td>4.5<td>4.0<td>1.6
  <tr><td>Rotor<td>26.1<td>26.2<td>11.4<td>11.3<td>24.0 / 10.0
  </table><h3>C. Findings</h3><table>
  <tr><td>First inspection<td>14 May 2031<td>Rejected: left outer tie rod loose; licence lamp out
  <tr><td>Re-inspection<td>16 May 2031<td>Repairs verified, work order 22817
  </table><p><b>☒ Meets the standard &emsp; ☐ Does not meet the standard</b><p>Good for registration for 36 days, up to 21 June 2031. It is not a warranty.<h3>D. Station</h3><div class=q><div style="grid-column:span 2"><small>Licensee</small>Gauthier &amp; Sons Auto Service</div><div><small>Station no.</small>41-07722</div><div><small>Tel.</small>705 555-0121</div><div style="grid-column:span 2"><small>Technician</small>Mehdi Lachance</div><div><small>Trade cert.</small>310S-990418</div><div><small>Fee</small>$129.00</div></div><footer>White: customer. Yellow: station. Fictitious certificate.</footer>
