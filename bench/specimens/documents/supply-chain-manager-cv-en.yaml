locale: en_GB
form: pdf
fields:
  full_name: {type: text, description: '', value: Cerys Adeyemi-Holt, also: {candidate: '', applicant_name: ''}}
  email: {type: email, description: '', value: cerys.ah@inbox.example, also: {contact_email: '', candidate_mail: ''}}
  phone: {type: phone, description: '', value: 07700 900652, also: {mobile: '', contact_number: the applicant's own}}
  location: {type: text, description: '', value: 'Kelderby, West Yorkshire', also: {based_in: '', home_town: where the candidate lives}}
  current_title: {type: text, description: '', value: Head of Planning, also: {latest_role: present job title, position_now: ''}}
  current_employer: {type: text, description: '', value: Oatfield Bakeries Ltd, also: {company_now: '', works_at: ''}}
  previous_employer: {type: text, description: the job before the current one, value: Norhaven Logistics, also: {last_company_before_current: '', prior_firm: ''}}
  years_experience: {type: integer, description: '', value: 12, also: {experience_years: as stated, seniority_years: ''}}
  highest_degree: {type: text, description: '', value: MSc Operations Management, also: {top_qualification: '', education_level: most advanced degree with subject}}
  postgraduate_school: {type: organization, description: '', value: University of Castlereach, also: {masters_university: '', highest_degree_institution: ''}}
  languages: {type: text, cardinality: many, description: '', value: [English, Welsh, Spanish], also: {spoken_languages: '', language_skills: names only}}
  notice_period: {type: duration, description: '', value: P3M, also: {availability: time needed before starting, notice: ''}}
  expected_salary: {type: money, description: '', value: null, also: {salary_expectation: '', desired_pay: ''}}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  @page{margin:0}body{font:9.5pt Lato,sans-serif;margin:0;display:grid;grid-template-columns:200px 1fr}aside{background:#2d3e4a;color:#fff;padding:30px 18px;height:900px}main{padding:30px}h3{text-transform:uppercase;font-size:9pt;margin-top:18px;border-bottom:1px solid}i{float:right}</style>
  <aside>Kelderby, West Yorkshire<br>07700 900652<br>cerys.ah@inbox.example<h3>Skills</h3>Demand forecasting<br>S&amp;OP<br>SQL<br>Tendering<h3>Languages</h3>English (native)<br>Welsh (fluent)<br>Spanish (B1)<h3>Other</h3>Full driving licence<br>Three months' notice<h3>Referee</h3>Martin Oakeshott<br>01632 960904<br>m.oakeshott@norhaven.example</aside>
  <main><h1 style="font-size:26pt">Cerys Adeyemi-Holt</h1>Supply chain leader, chilled and ambient food<p>Planner with 12 years in food and freight, 5 of them leading teams. Looking for a first Operations Director post.<h3>Experience</h3>
  <b>Head of Planning</b><i>Mar 2027 – present</i><br>Oatfield Bakeries Ltd, Harnley<ul><li>Lead 14 planners across three sites and a £38m budget.<li>Cut waste from 4.1% to 2.6%, saving £620,000 a year.</ul>
  <b>Network Planning Manager</b><i>2022 – 2027</i><br>Norhaven Logistics, Port Ellis<ul><li>Redrew trunk routes for 210 vehicles.<li>Opened the Sedgley depot six weeks early.</ul>
  <b>Graduate Analyst</b><i>2019 – 2022</i><br>Pimm &amp; Garland Stores<h3>Education</h3><b>MSc Operations Management</b>, Distinction<i>2019</i><br>University of Castlereach<p><b>BA Geography</b>, 2:1<i>2018</i><br>Aberlyn University<footer>This CV is fictitious.</footer></main>
