locale: en_CA
form: pdf
fields:
  student_name: {type: person-name, description: '', value: Noor Elisabeth Haverkamp, also: {name: '', graduate: whose record this is}}
  student_number: {type: text, description: '', value: '200418827', also: {student_id: '', matriculation_no: ''}}
  institution: {type: text, description: '', value: Lake Ansel University, also: {university: the school issuing the record, issuer: ''}}
  degree: {type: text, description: '', value: Bachelor of Science (Honours), also: {credential_awarded: '', qualification: ''}}
  major: {type: text, description: '', value: Environmental Geoscience, also: {field_of_study: '', programme_major: ''}}
  minor: {type: text, description: '', value: Statistics, also: {secondary_subject: '', minor_field: ''}}
  conferral_date: {type: date, description: '', value: '2031-06-11', also: {graduated_on: '', degree_awarded_date: ''}}
  cumulative_gpa: {type: number, description: '', value: 3.62, also: {cgpa: final overall average, overall_gpa: ''}}
  last_term_gpa: {type: number, description: '', value: 3.85, also: {final_semester_average: sessional GPA of the latest term, recent_term_gpa: ''}}
  credits_earned: {type: number, description: '', value: 120, also: {total_credits: cumulative at graduation, credit_hours_completed: ''}}
  transfer_credits: {type: number, description: '', value: 24, also: {credits_from_elsewhere: '', advanced_standing: ''}}
  registrar: {type: text, description: '', value: Gwendolyn Achterlonie, also: {certified_by: '', signing_officer: ''}}
  date_of_birth: {type: date, description: '', value: null, also: {dob: '', student_birthdate: ''}}
  courses: {type: rows, columns: {code: {type: identifier, description: ''}, title: {type: text, description: ''}, grade: {type: text, description: ''}}, description: Every course listed, value: [{code: GEOL 4110, title: Hydrogeology, grade: A-}, {code: GEOL 4250, title: Glacial Systems, grade: B+}, {code: STAT 3400, title: Spatial Data, grade: A}, {code: CHEM 3120, title: Aquatic Chemistry, grade: B}, {code: GEOL 4990, title: Honours Thesis, grade: A}, {code: STAT 4210, title: Time Series, grade: A-}, {code: ENVS 4020, title: Site Remediation, grade: A-}]}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:8pt 'DejaVu Sans Mono',monospace}h1{font-family:serif}.k{border-block:1px solid;padding:5px}h4{margin:8px 0 0;background:#eee}td{padding:1px 3px}</style>
  <h1 class=c>Lake Ansel University</h1><p class=c>OFFICIAL TRANSCRIPT<div class="f k"><div>Noor Elisabeth Haverkamp<br>ID 200418827 &nbsp; OEN 999-204-118</div><div class=r>Printed 2031-07-02<br>Issued to: Tamarack Geoscience Board</div></div><div class=f><div><h4>ADMISSION, FALL 2028</h4>Transfer from Birchmount College: 24.0 credits<br>Completed here to Summer 2030: 72.0<h4>FALL 2030</h4><table>
  <tr><td>GEOL 4110<td>Hydrogeology<td>3.0<td>A-
  <tr><td>GEOL 4250<td>Glacial Systems<td>3.0<td>B+
  <tr><td>STAT 3400<td>Spatial Data<td>3.0<td>A
  <tr><td>CHEM 3120<td>Aquatic Chemistry<td>3.0<td>B
  </table>Term GPA 3.50 &nbsp; Cum GPA 3.59<br>Term cr 12.0 &nbsp; Cum cr 108.0<br>Good standing</div><div><h4>WINTER 2031</h4><table>
  <tr><td>GEOL 4990<td>Honours Thesis<td>6.0<td>A
  <tr><td>STAT 4210<td>Time Series<td>3.0<td>A-
  <tr><td>ENVS 4020<td>Site Remediation<td>3.0<td>A-
  </table>Term GPA 3.85 &nbsp; Cum GPA 3.62<br>Term cr 12.0 &nbsp; Cum cr 120.0<br>Dean's List<h4>AWARDED</h4>Bachelor of Science (Honours)<br>Major: Environmental Geoscience<br>Minor: Statistics<br>Requirements met 2031-04-29<br>Conferred 2031-06-11</div></div><p class=c>------ no entries below this line ------<p class=r>Gwendolyn Achterlonie<br>University Registrar<footer>Scale: A 4.0, A- 3.7, B+ 3.3, B 3.0. An honours degree needs 3.00. Fictitious record.</footer>
