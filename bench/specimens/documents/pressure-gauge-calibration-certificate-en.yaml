locale: en_GB
form: pdf
fields:
  certificate_number: {type: text, description: '', value: P31-20877, also: {cert_id: '', report_no: ''}}
  customer: {type: organization, description: '', value: Stanner Valve Engineering Ltd, also: {client: owner of the instrument, submitted_by: ''}}
  instrument: {type: text, description: '', value: Digital pressure gauge, also: {equipment_description: '', device_type: what was calibrated}}
  serial_number: {type: text, description: of the unit under test, value: D7-441802, also: {uut_serial: '', instrument_sn: not the reference standard's}}
  manufacturer: {type: text, description: '', value: Orrell Instruments, also: {make: '', instrument_maker: ''}}
  range: {type: text, description: '', value: 0 to 200 bar, also: {measuring_span: '', full_scale_range: as printed}}
  calibration_date: {type: date, description: '', value: '2031-01-21', also: {tested_on: '', date_calibrated: ''}}
  issue_date: {type: date, description: '', value: '2031-01-23', also: {certificate_date: '', issued: ''}}
  next_due: {type: date, description: when the customer's instrument is next due, value: null, also: {recalibration_date: for the gauge tested, cal_due_uut: ''}}
  ambient_temperature: {type: text, description: '', value: 20.3 °C, also: {lab_temp: during the test, room_temperature: ''}}
  uncertainty: {type: text, description: '', value: ±0.04 bar, also: {expanded_uncertainty: '', measurement_uncertainty: with unit}}
  approved_by: {type: text, description: '', value: Rhodri Penhallow, also: {signatory: '', authoriser: who approved the certificate}}
  adjusted: {type: boolean, description: '', value: false, also: {adjustment_made: was the instrument adjusted, was_trimmed: ''}}
  readings: {type: rows, columns: {applied: {type: number, description: bar}, rising: {type: number, description: indicated on the way up}, falling: {type: number, description: ''}}, description: Calibration points, value: [{applied: 0, rising: 0, falling: 0.01}, {applied: 50, rising: 50.02, falling: 50.04}, {applied: 100, rising: 100.05, falling: 100.07}, {applied: 200, rising: 200.11, falling: 200.11}]}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:9.5pt Arial}dl{display:grid;grid-template-columns:170px 1fr;row-gap:7px}dt{font-weight:bold}dd{margin:0}</style>
  <table class=g><tr><td><h1>Certificate of Calibration</h1>Issued by Tolland Metrology Services<br>Date of issue 23 January 2031 &emsp; Certificate number P31-20877<td>Page 1 of 2<br><small>Approved signatory</small><br>☐ Una Garside<br>☒ Rhodri Penhallow</table><dl><dt>Submitted by<dd>Stanner Valve Engineering Ltd<br>Brindle Works, Coalby CB9 0ZZ<dt>Order<dd>PO 66120<dt>Item<dd>Digital pressure gauge, 0 to 200 bar, resolution 0.01 bar<dt>Maker and type<dd>Orrell Instruments / DG-700<dt>Identification<dd>S/N D7-441802 &emsp; Asset SV-031<dt>Received<dd>16 January 2031, in good order<dt>Calibrated<dd>21 January 2031 by Jas Dhillon</dl><p>The gauge was left for 12 hours to settle, then compared upright with a deadweight tester, following procedure TP-14. The room was at 20.3 °C and 44 %rh (limits 20 ± 2 °C). No adjustment was made.<table class=g>
  <tr><th>Reference used<th>Serial<th>Certificate<th>Due
  <tr><td>Deadweight tester<td>DW-1093<td>N30-5518<td>30 Sep 2031
  <tr><td>Thermometer<td>T-7720<td>T30-1187<td>12 Mar 2031
  </table><div class=p><p class=r>P31-20877, page 2 of 2<h3>Results as found</h3><table class=g style="width:70%">
  <tr><th>Applied, bar<th>Rising<th>Falling<th>Max. error
  <tr><td>0.00<td>0.00<td>0.01<td>+0.01
  <tr><td>50.00<td>50.02<td>50.04<td>+0.04
  <tr><td>100.00<td>100.05<td>100.07<td>+0.07
  <tr><td>200.00<td>200.11<td>200.11<td>+0.11
  </table><p>The uncertainty of these results is ±0.04 bar (k = 2). The maker's tolerance is ±0.20 bar. The interval to the next calibration is for the user to decide.</div><footer>End of certificate. It is fictitious.</footer>
