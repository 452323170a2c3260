locale: en_US
form: pdf
fields:
  entity_name: {type: organization, description: '', value: Juniper Kiln Ceramics LLC, also: {company_name: '', llc_name: the business being formed}}
  entity_id: {type: identifier, description: '', value: '20311884207', also: {filing_number: state's ID for the company, charter_no: ''}}
  filed_date: {type: date, description: '', value: '2031-12-04', also: {filing_date: '', accepted_on: ''}}
  effective_date: {type: date, description: '', value: '2032-01-01', also: {existence_begins: '', formation_effective: when the company comes into being}}
  principal_office: {type: postal-address, description: '', value: '1180 Arroyo Seco Rd, Piedra Alta, CO 81999', also: {business_address: '', main_office_street_address: ''}}
  registered_agent: {type: organization, description: '', value: Frontrange Agents Inc., also: {agent_for_service: '', statutory_agent: who accepts legal papers}}
  agent_address: {type: postal-address, description: '', value: '44 Assay St Ste 210, Delmont, CO 80998', also: {registered_office: '', service_address: street address of the agent}}
  managed_by: {type: choice, choices: [members, managers], description: '', value: managers, also: {management_structure: '', governance: who runs the LLC}}
  organizer: {type: person-name, description: '', value: Theodora Blackwood, also: {formed_by: the person forming the company, incorporator: ''}}
  purpose: {type: text, description: '', value: Making and selling studio pottery, also: {business_activity: '', nature_of_business: ''}}
  filing_fee: {type: money, description: base fee without extras, value: 50, also: {state_fee: for the articles alone, base_fee: ''}}
  dissolution_date: {type: date, description: '', value: null, also: {end_date: '', term_expires_on: ''}}
  contact_email: {type: email, description: '', value: theo@juniperkiln.example, also: {notification_email: '', email: ''}}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:9.5pt 'Times New Roman'}u{display:inline-block;min-width:330px;border-bottom:1px solid;text-decoration:none;font:10pt Courier}td small{display:block;font-style:italic;font-size:7pt}td{padding:5px}</style>
  <div class=f><small>Form LLC-1. Must be typed.<br>Filing fee $50.00<br>Expedited service, add $150.00</small><div style="border:1px solid;padding:6px;font:8pt Arial">Office of the Secretary of State<br>Date and Time: 12/04/2031 09:17 AM<br>ID Number: 20311884207<br>Document: 31-7720915<br>Amount Paid: $200.00</div></div><h2 class=c>Articles of Organization</h2><table>
  <tr><td>1. The name of the company is<td><u>Juniper Kiln Ceramics LLC</u><small>(must include an LLC designator)</small>
  <tr><td>2. Its principal office is at<td><u>1180 Arroyo Seco Rd</u><small>(street number and name)</small><u>Piedra Alta, CO 81999</u><small>(city, state, ZIP)</small>
  <tr><td>&emsp;Mailing address, if different<td><u>PO Box 77, Piedra Alta, CO 81997</u>
  <tr><td>3. Registered agent, if an individual<td><u>&nbsp;</u>
  <tr><td>&emsp;or, if an entity<td><u>Frontrange Agents Inc.</u>
  <tr><td>&emsp;Street address<td><u>44 Assay St Ste 210, Delmont, CO 80998</u>
  <tr><td>4. Management is vested in<td>[X] one or more managers &emsp; [ ] the members
  <tr><td>5. Purpose (optional)<td><u>Making and selling studio pottery</u>
  <tr><td>6. Duration<td>[X] Perpetual &emsp; [ ] Ends on __________
  <tr><td>7. Delayed effective date, if any<td><u>01/01/2032</u><small>(no more than 90 days after filing)</small>
  <tr><td>8. Person forming the company<td><u>Theodora Blackwood</u>
  <tr><td>9. Send reminders to<td><u>theo@juniperkiln.example</u>
  </table><p>Delivered for filing by Wendell Oyama, paralegal, on behalf of the organizer, who signed on 12/02/2031.<footer>Rev. 07/2029. This filing is fictitious.</footer>
