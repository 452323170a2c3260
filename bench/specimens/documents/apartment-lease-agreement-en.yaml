locale: en_US
form: pdf
fields:
  landlord: {type: text, description: '', value: Sycamore Yard Holdings LLC, also: {lessor: 'the owner, not its manager', owner_name: ''}}
  tenants: {type: person-name, cardinality: many, description: '', value: [Jonah Whitlatch, Imani Desrosiers], also: {lessees: everyone who signs as a renter, resident_names: ''}}
  premises: {type: postal-address, description: '', value: '318 Cordwainer Street, Unit 4F, Millbrace, PA 19999', also: {rental_address: the apartment being let, property_address: ''}}
  lease_start: {type: date, description: '', value: '2031-08-01', also: {commencement_date: '', move_in: first day of the term}}
  lease_end: {type: date, description: '', value: '2032-07-31', also: {termination_date: '', term_expires: ''}}
  monthly_rent: {type: money, description: '', value: 1675, also: {base_rent: 'per month, without parking or pet charges', rent: ''}}
  security_deposit: {type: money, description: '', value: 2500, also: {deposit: '', damage_bond: refundable sum held by the landlord}}
  late_fee: {type: money, description: '', value: 65, also: {late_charge: '', penalty_late_rent: charged if rent is overdue}}
  notice_period: {type: duration, description: '', value: P60D, also: {notice_to_vacate: warning needed to end the lease, non_renewal_notice: ''}}
  pets_allowed: {type: boolean, description: '', value: true, also: {pets: May the tenant keep an animal, animals_permitted: ''}}
  utilities_included: {type: text, cardinality: many, description: '', value: [Water, Trash], also: {landlord_paid_utilities: '', included_services: what the rent covers}}
  agreement_date: {type: date, description: '', value: '2031-07-09', also: {made_on: '', contract_date: date the lease was entered into}}
  guarantor: {type: text, description: '', value: null, also: {cosigner_name: '', surety: third person who backs the rent}}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:10.5pt/1.45 'Times New Roman',serif;margin:35px;text-align:justify}.s p{border-top:1px solid;margin-top:35px;font-size:9pt}</style>
  <h2 class=c>RESIDENTIAL LEASE</h2><p>This Lease is made on the 9th day of July, 2031 between <u>Sycamore Yard Holdings LLC</u> ("Landlord"), acting through Keel Property Management, and <u>Jonah Whitlatch</u> and <u>Imani Desrosiers</u> (together "Tenant").
  <p><b>1. Premises.</b> Landlord rents to Tenant 318 Cordwainer Street, Unit 4F, Millbrace, PA 19999, with storage cage 12. One minor child may also live there.
  <p><b>2. Term.</b> The term runs from August 1, 2031 through July 31, 2032, then month to month unless either side gives sixty (60) days' written notice.
  <p><b>3. Rent.</b> Tenant shall pay $20,100.00 for the term, in installments of $1,675.00 on the first of each month, at 90 Exchange Place, Millbrace, PA 19998. Rent received after the fifth carries a charge of $65.00; a returned check costs $35.00.
  <p><b>4. Deposit.</b> Tenant has lodged $2,500.00 as security, held at Millbrace Savings and returnable within 30 days after move-out.
  <p><b>5. Utilities</b> are paid as marked.<table class=g style="width:70%">
  <tr><th><th>Water<th>Electric<th>Gas<th>Trash<th>Internet
  <tr><td>Landlord<td>X<td><td><td>X<td>
  <tr><td>Tenant<td><td>X<td>X<td><td>X
  </table><p class=c><small>Page 1 of 2 &emsp; Initials JW / ID</small><p class=p><b>6. Animals.</b> Tenant may keep one cat for an added $30.00 monthly.<p><b>7. Entry.</b> Landlord may enter on 24 hours' notice. Emergencies: 610-555-0183.<div class="f s"><p>Jonah Whitlatch, Tenant<br>7/10/31<p>Imani Desrosiers, Tenant<br>7/10/31</div><div class="f s"><p>Carla Benvenuto, for Landlord<br>7/11/31<p>Guarantor (if any)</div><footer>This lease is fictitious.</footer>
