locale: en_US
form: pdf
fields:
  permit_number: {type: identifier, description: '', value: BLD-31-004127, also: {permit_no: 'Permit #', record_id: the city's number for this permit}}
  issued_date: {type: date, description: '', value: '2031-05-06', also: {date_issued: '', approved_on: day the permit was granted}}
  expiration_date: {type: date, description: Permit expires, value: '2031-11-02', also: {valid_until: '', lapse_date: when the permit runs out if work has not begun}}
  job_address: {type: postal-address, description: '', value: '912 Heronsgate Dr, Calder Mesa, AZ 85399', also: {site: where the work takes place, project_location: Job site address}}
  parcel_number: {type: identifier, description: APN, value: 304-71-118B, also: {apn: '', tax_lot_id: assessor's parcel identifier}}
  owner_name: {type: person-name, description: '', value: Marisol Etcheverry, also: {property_owner: '', homeowner: Name of the owner}}
  contractor_name: {type: text, description: '', value: Dunlevy Ridge Builders LLC, also: {general_contractor: firm doing the work, builder: ''}}
  contractor_phone: {type: phone, description: '', value: (623) 555-0188, also: {builder_tel: 'the contractor''s phone, not the owner''s', gc_contact_number: ''}}
  work_description: {type: text, description: Description of work, value: Attached 412 sf casita with bath; relocate gas line and add 60A subpanel, also: {scope: '', project_summary: 'what is being built, as written'}}
  valuation: {type: money, description: '', value: 86500, also: {construction_cost: estimated value of the job, job_value: ''}}
  total_fees: {type: money, description: '', value: 1573.75, also: {fees_total: sum of all permit charges, permit_cost: ''}}
  construction_type: {type: text, description: '', value: V-B, also: {const_type: Type of construction, building_code_class: IBC construction type}}
  architect: {type: organization, description: Design firm, value: null, also: {designer_name: '', architect_firm: ''}}
  sprinklers_required: {type: boolean, description: '', value: false, also: {fire_sprinklers: are sprinklers needed, sprinklered: ''}}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:9pt Helvetica,sans-serif}h3{background:#000;color:#fff;font-size:9pt;padding:2px 5px}</style>
  <div class=f><div><h1>BUILDING PERMIT</h1>City of Calder Mesa, Development Services<br>20 Civic Loop · Inspections (623) 555-0100</div><div class=r><h2>BLD-31-004127</h2>POST ON JOB SITE</div></div><table class=g>
  <tr><th>Applied<th>Plan check<th>Issued<th>Expires<th>Status
  <tr><td>03/18/2031<td>PC-31-0962<td>05/06/2031<td>11/02/2031<td>Active
  </table><p><b>Job Address:</b> 912 Heronsgate Dr, Calder Mesa, AZ 85399 &emsp; <b>APN:</b> 304-71-118B &emsp; <b>Lot:</b> 44 &emsp; <b>Zone:</b> R1-8
  <div class=f><div><h3>OWNER</h3>Name: Marisol Etcheverry<br>Address: PO Box 2281<br>Calder Mesa, AZ 85398<br>Phone: (623) 555-0142</div><div><h3>CONTRACTOR</h3>Name: Dunlevy Ridge Builders LLC<br>Address: 55 Kiln Rd Ste 4<br>Lic: ROC 009184 exp 08/31/2032<br>Phone: (623) 555-0188</div><div><h3>ARCHITECT</h3>Name: N/A<br>Address:<br>Phone:</div></div>
  <h3>DESCRIPTION OF WORK</h3>Attached 412 sf casita with bath; relocate gas line and add 60A subpanel
  <div class=f><table>
  <tr><td>Occupancy<td>R-3
  <tr><td>Const. type<td>V-B
  <tr><td>Stories<td>1
  <tr><td>Existing area<td>1,960 sf
  <tr><td>Sprinklers<td>☐ Yes ☒ No
  <tr><td>Valuation<td>$86,500.00
  </table><table class=g>
  <tr><th>Fee<th align=right>Amount
  <tr><td>Building<td align=right>$815.00
  <tr><td>Plan review<td align=right>$529.75
  <tr><td>Elec / Plumb / Mech<td align=right>$229.00
  <tr><th>Total<td align=right>$1,573.75
  <tr><td>Paid at intake<td align=right>$529.75
  </table></div><p><u>Hollis Vandermeer</u><br><small>Building Official</small><footer>Work must begin within 180 days. Nothing may be covered until inspected. This permit is fictitious.</footer>
