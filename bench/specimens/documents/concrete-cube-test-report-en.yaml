locale: en_IN
form: pdf
fields:
  report_number: {type: identifier, description: '', value: SGL/CT/31/1942, also: {test_report_no: '', ref: ''}}
  client: {type: text, description: '', value: M/s Ambarish Infra Projects, also: {customer_name: '', sample_sent_by: ''}}
  project: {type: text, description: '', value: 'Flyover at Km 14+200, Ring Road Phase II', also: {name_of_work: '', site_name: ''}}
  structure_element: {type: text, description: '', value: Pier cap P7, also: {pour_location: member the concrete went into, member: ''}}
  concrete_grade: {type: text, description: '', value: M40, also: {mix_grade: '', specified_class: ''}}
  casting_date: {type: date, description: '', value: '2031-03-04', also: {date_cast: '', poured_on: ''}}
  testing_date: {type: date, description: '', value: '2031-04-01', also: {crushed_on: '', date_of_test: ''}}
  age_days: {type: integer, description: '', value: 28, also: {curing_age: '', specimen_age: days at test}}
  average_strength: {type: number, description: N/mm2, value: 46.8, also: {mean_compressive_strength: '', result_mpa: average of the three cubes}}
  slump_mm: {type: number, description: '', value: 110, also: {workability: '', slump: ''}}
  specimen_size: {type: text, description: '', value: 150 x 150 x 150 mm, also: {cube_dimensions: '', mould_size: ''}}
  conforms: {type: boolean, description: '', value: true, also: {meets_requirement: did the sample pass, accepted: ''}}
  water_cement_ratio: {type: number, description: '', value: null, also: {wc_ratio: '', w_c: ''}}
  authorised_signatory: {type: person-name, description: '', value: Farzana Tamboli, also: {approved_by: '', technical_manager: ''}}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:9pt 'Times New Roman'}.t td{text-align:center}</style>
  <div class=c style="border-bottom:3px double"><h1>SAHYAGIRI GEOTECH LABORATORY</h1>Plot 41, Industrial Estate, Vadgaon Khurd 412999 &nbsp; Mob. 90000 04418</div><div class=f><p>Ref: SGL/CT/31/1942<p class=r>Dt. 02/04/2031</div><h3 class=c><u>COMPRESSIVE STRENGTH OF CONCRETE CUBES</u></h3><table>
  <tr><td>1.<td>Name of client<td>:-<td>M/s Ambarish Infra Projects
  <tr><td>2.<td>Name of work<td>:-<td>Flyover at Km 14+200, Ring Road Phase II
  <tr><td>3.<td>Your letter<td>:-<td>AIP/QC/218 dt. 29/03/2031
  <tr><td>4.<td>Location of pour<td>:-<td>Pier cap P7
  <tr><td>5.<td>RMC supplier<td>:-<td>Bhima Readymix
  <tr><td>6.<td>Grade / slump*<td>:-<td>M40 / 110 mm
  <tr><td>7.<td>W/C ratio*<td>:-<td>Not furnished
  <tr><td>8.<td>Sample<td>:-<td>3 Nos., 150 x 150 x 150 mm, recd. 30/03/2031
  </table><table class="g t"><tr><td rowspan=2>ID mark<td colspan=2>Date of<td rowspan=2>Age<br>(days)<td rowspan=2>Wt.<br>(kg)<td rowspan=2>Load<br>(kN)<td colspan=2>Strength (N/mm²)
  <tr><td>Casting<td>Testing<td>Individual<td>Average
  <tr><td>P7-A<td rowspan=3>04/03/2031<td rowspan=3>01/04/2031<td rowspan=3>28<td>8.42<td>1035<td>46.0<td rowspan=3><b>46.8</b>
  <tr><td>P7-B<td>8.51<td>1082<td>48.1
  <tr><td>P7-C<td>8.39<td>1042<td>46.3
  </table><p>Remarks: The sample satisfies the acceptance value of 44.0 N/mm². The 7-day average was 32.5 (our report 1711).<div class=f><p>Tested by<br><br>Omkar Shelke<p class=r>For Sahyagiri Geotech Laboratory<br><br>(Farzana Tamboli)<br>Technical Manager</div><footer>* As told by client. Machine CTM-02, 2000 kN, calibrated till 18/11/2031. Fictitious report.</footer>
