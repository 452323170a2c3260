locale: en_US
form: html
fields:
  institution_name: {type: text, description: '', value: Harlan Ridge University, also: {school: the college profiled, university: ''}}
  location: {type: text, description: City and state, value: 'Coldwater Falls, VT', also: {campus_town: '', where: ''}}
  control: {type: choice, choices: [public, private], description: Public or private, value: private, also: {school_type: '', sector: ''}}
  founded: {type: integer, description: '', value: 1871, also: {year_established: '', opened_in: year it began}}
  undergraduate_enrollment: {type: integer, description: '', value: 5214, also: {undergrads: number of bachelor's students, students_ug: ''}}
  acceptance_rate: {type: percent, description: Overall, value: 0.43, also: {admit_rate: share of all applicants who get in, selectivity: ''}}
  tuition: {type: money, description: Yearly tuition and fees at this school, value: 48760, also: {sticker_price: 'before aid, without housing', annual_tuition: ''}}
  student_faculty_ratio: {type: text, description: '', value: '11:1', also: {students_per_professor: '', ratio: ''}}
  application_deadline: {type: date, description: Regular decision, value: '2028-01-15', also: {apply_by: the regular round, rd_deadline: ''}}
  admissions_phone: {type: phone, description: '', value: (802) 555-0134, also: {phone: how applicants call the school, contact_tel: ''}}
  endowment: {type: money, description: '', value: null, also: {endowment_size: value of invested funds, fund_assets: ''}}
document: |2
  <html><head><title>Profile, costs and admissions | CampusCompass</title></head><body>
  <nav><ul><li>Rankings</li><li>Scholarships</li><li>Majors</li><li>My list</li></ul></nav>
  <div class="hd"><h1>Harlan Ridge University</h1><div>Coldwater Falls, VT</div><div>#64 in Northern Universities</div></div>
  <div class="tiles"><div><h3>43%</h3><p>Acceptance rate</p></div><div><h3>11:1</h3><p>Student-faculty ratio</p></div><div><h3>81%</h3><p>Graduate in six years</p></div></div>
  <p>Begun in 1871 as a school for surveyors and chartered as a university in 1924, this independent, nonprofit institution teaches 5,214 undergraduates and 1,380 graduate students on 410 acres.</p>
  <h2>Cost</h2><table><tr><th></th><th>National average</th><th>This school</th></tr><tr><td>Tuition &amp; fees</td><td>$41,300</td><td>$48,760</td></tr><tr><td>Housing &amp; food</td><td>$13,100</td><td>$14,920</td></tr><tr><td>Net price after aid</td><td>$28,050</td><td>$29,480</td></tr></table>
  <h2>Applying</h2><dl><dt>Early decision</dt><dd>Nov 1, 2027 (61% admitted)</dd><dt>Regular decision</dt><dd>Jan 15, 2028</dd><dt>Reply by</dt><dd>May 1, 2028</dd><dt>Fee</dt><dd>$65</dd><dt>Endowment</dt><dd>Not reported</dd></dl>
  <p>Admissions (802) 555-0134 | Financial aid (802) 555-0188</p>
  <aside><h3>Students also considered</h3><ul><li><a href="/1">Tamsin College</a><br>Orrery, NH · Private · 28% admitted · $56,200</li><li><a href="/2">North Fork State University</a><br>Belden, ME · Public · 79% admitted · $12,940</li></ul></aside>
  <footer>CampusCompass, since 2009. Fictitious schools and figures.</footer></body></html>
