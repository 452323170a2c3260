locale: en_US
form: pdf
fields:
  funder: {type: organization, description: '', value: The Orrin and Mabel Thackeray Foundation, also: {grantor: who gives the money, awarding_body: ''}}
  grantee: {type: organization, description: '', value: Riverbend Literacy Project, also: {recipient_organization: '', awarded_to: ''}}
  grant_number: {type: identifier, description: '', value: G-2027-0388, also: {award_id: of the new grant, reference: ''}}
  project_title: {type: text, description: '', value: Books on the Night Shift, also: {funded_program: '', purpose: name of what is being supported}}
  grant_amount: {type: money, description: '', value: 135000, also: {total_award: the whole sum approved, funding: ''}}
  period_start: {type: date, description: '', value: '2027-07-01', also: {grant_begins: '', project_start: ''}}
  period_end: {type: date, description: '', value: '2029-06-30', also: {grant_expires: '', project_end: ''}}
  report_due_dates: {type: date, cardinality: many, description: '', value: ['2028-05-31', '2029-08-31'], also: {reporting_deadlines: when reports must be submitted, reports_due: ''}}
  program_officer: {type: person-name, description: '', value: Desmond Achterlonie, also: {funder_contact: who handles the grant day to day, grant_manager: ''}}
  indirect_cost_rate: {type: percent, description: '', value: null, also: {overhead_allowed: share that may go on overhead, idc_rate: ''}}
document: |2
  <body style="font:11pt/1.4 'Liberation Serif',serif;margin:1.5cm"><div style="text-align:center;color:#345"><div style="font-size:15pt">The Orrin and Mabel Thackeray Foundation</div><small>12 Lockkeeper's Row, Dayton, Ohio 45499</small></div>
  <p style="text-align:right">June 9, 2027</p><p>Ms. Yolanda Prewitt, Executive Director<br>Riverbend Literacy Project<br>608 Cooper Street<br>Marietta, OH 45799</p><p>Dear Yolanda,</p>
  <p>I am glad to tell you that on June 3, 2027 our trustees approved $135,000 toward <i>Books on the Night Shift</i>, your reading classes for warehouse workers. This is less than the $180,000 you asked for, but well above our last grant (G-2024-0112, $60,000), and reflects how much we liked your work with Muskingum Valley Freight.</p>
  <p>The money may be spent from July 1, 2027 through June 30, 2029. We will send $75,000 when you return this letter, and the other $60,000 on July 15, 2028 provided you have raised $30,000 elsewhere. Moving more than 10% between budget lines needs our consent.</p>
  <p>We would like a progress report by May 31, 2028 and a final one by August 31, 2029. Please put G-2027-0388 on each and send it to Desmond Achterlonie, who will look after the grant; payment questions go to our controller, Mei Lindqvist.</p>
  <p>Kindly countersign by June 25, 2027.</p><p>Warmly,<br><br>Harlan Thackeray Voss<br>President</p><p style="font-size:7pt;color:#666">This letter is fictitious.</p></body>
