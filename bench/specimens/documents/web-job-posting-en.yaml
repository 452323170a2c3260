locale: en_GB
form: html
fields:
  job_title: {type: text, description: '', value: Senior Hydraulic Modeller, also: {position: the role advertised, vacancy_name: ''}}
  company: {type: organization, description: The employer, value: Tarn & Weir Consulting, also: {hiring_organization: '', employer_name: not the job board}}
  location: {type: text, description: Town where the job is based, value: Shrewsbury, also: {city: '', work_place: ''}}
  salary_min: {type: money, description: '', value: 52000, also: {pay_from: bottom of the range, base_salary_low: ''}}
  salary_max: {type: money, description: '', value: 61000, also: {pay_to: top of the range, base_salary_high: ''}}
  contract_type: {type: choice, choices: [permanent, fixed-term, freelance], description: '', value: permanent, also: {employment_type: '', engagement: ''}}
  date_posted: {type: date, description: '', value: '2027-04-08', also: {published: when the ad went up, listed_on: ''}}
  closing_date: {type: date, description: '', value: '2027-05-02', also: {apply_by: '', valid_through: last day for applications}}
  job_reference: {type: identifier, description: '', value: TW/HM/0427, also: {requisition_id: the employer's ref, vacancy_code: ''}}
  contact_person: {type: person-name, description: '', value: Carys Penhallow, also: {recruiter: who to ask about the job, enquiries_to: ''}}
  start_date: {type: date, description: '', value: null, also: {first_day: when the job begins, joining_date: ''}}
document: |2
  <html><head><title>Jobs in water and environment | GreenRung</title></head><body>
  <div class="cookie">We use cookies. <button>Accept</button></div>
  <header><b>GreenRung</b> <a href="/s">Find a job</a> <a href="/a">Alerts</a> <a href="/r">Recruiters: post from £199</a></header>
  <a href="/back">&lt; Back to 214 results</a>
  <article><h1>Senior Hydraulic Modeller</h1>
  <div class="sub">8 April 2027 by <a href="/c">Tarn &amp; Weir Consulting</a></div>
  <ul class="facts"><li><i class="pin"></i>Shrewsbury</li><li><i class="coin"></i>£52,000 - £61,000 per annum</li><li><i class="clock"></i>Permanent, full-time</li><li>Hybrid</li></ul>
  <p>We are 85 engineers with offices in Leeds and Cardiff as well as on the Severn. You will report to our Technical Director, Magnus Threlfall, and lead flood studies worth up to £400,000.</p>
  <h3>You bring</h3><ul><li>6 years of river modelling</li><li>Chartership, or nearly</li></ul>
  <h3>We offer</h3><ul><li>27 days' leave and 8% pension</li><li>£3,500 towards relocation</li></ul>
  <p>Send a CV by 2 May 2027, quoting TW/HM/0427. Interviews are on 12 May 2027. For an informal chat ring Carys Penhallow on 01632 960845.</p>
  <button>Apply now</button> <small>GreenRung ad 5519024</small></article>
  <div class="side"><h4>Similar jobs</h4>
  <p><a href="/1">Flood Risk Engineer</a><br>Eastmarch Drainage Board<br>Lincoln<br>£38,000 - £44,000<br>Closes 25 April 2027</p>
  <p><a href="/2">Principal Hydrologist (12-month contract)</a><br>Bluecast Ltd<br>Bristol<br>£68,000<br>Closes 9 May 2027</p></div>
  <footer>GreenRung Media Ltd, London. This advert is fictitious.</footer></body></html>
