locale: en_AU
form: pdf
fields:
  licence_number: {type: text, description: '', value: LQ 3207 4418, also: {licence_no: Licence no., permit_id: number of the liquor licence}}
  licence_type: {type: text, description: '', value: Restaurant and Cafe, also: {category: class of licence, licenceClass: ''}}
  licensee: {type: text, description: '', value: Saltbush & Finch Pty Ltd, also: {holder: the entity that holds the licence, licence_holder_name: ''}}
  trading_name: {type: text, description: Trading as, value: The Crooked Galah, also: {venue_name: '', business_name: the name the public knows the premises by}}
  premises_address: {type: postal-address, description: '', value: '14-16 Wirrabel Parade, Port Ansley VIC 3998', also: {venue_address: '', location: where liquor may be supplied}}
  nominee: {type: text, description: Approved nominee, value: Nguyet Pallister, also: {manager: '', responsible_person: individual answerable for the venue}}
  max_patrons: {type: integer, description: overall maximum capacity, value: 110, also: {capacity: Most patrons allowed at once in the whole venue, patron_limit_total: ''}}
  sunday_closing_time: {type: time, description: indoor closing time on Sundays, value: '22:00', also: {sun_close: inside area, sunday_trade_ends: When supply must stop inside on a Sunday}}
  expiry_date: {type: date, description: '', value: '2031-12-31', also: {valid_to: '', renewal_deadline: last day the licence is in force}}
  first_granted: {type: date, description: '', value: '2026-08-19', also: {original_grant_date: when the licence was first issued, licensed_since: ''}}
  renewal_fee: {type: money, description: '', value: null, also: {annual_fee: amount paid for the year, fee_paid: ''}}
  acn: {type: text, description: Australian Company Number, value: 600 418 227, also: {company_number: '', licensee_acn: ''}}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:10.5pt Georgia,serif;border:5px double #553;padding:28px}i{color:#555}</style>
  <div class=c>SOUTHERN LIQUOR CONTROL OFFICE<h1>Restaurant and Cafe Licence</h1>Licence No. LQ 3207 4418</div>
  <p>Subject to the conditions below, Saltbush &amp; Finch Pty Ltd (ACN 600 418 227) is authorised to supply liquor up to and including 31 December 2031.<table>
  <tr><td><i>Address for notices</i><td>Level 2, 90 Tallow St<br>Kerrindale VIC 3990<td><i>Licensed premises</i><td>14-16 Wirrabel Parade<br>Port Ansley VIC 3998
  <tr><td><i>Trading as</i><td>The Crooked Galah<td><i>Nominee</i><td>Nguyet Pallister
  </table><h3>Trading hours</h3><table class=g>
  <tr><th><th>Inside<th>Courtyard
  <tr><td>Monday to Thursday<td>11am – 11pm<td>11am – 9pm
  <tr><td>Friday and Saturday<td>11am – 11.30pm<td>11am – 10.30pm
  <tr><td>Sunday<td>10am – 10pm<td>12 noon – 8pm
  </table><h3>Conditions</h3><ol><li>No more than 110 patrons may be present at any time, of whom at most 34 may be in the courtyard.<li>Seats must be set out for 75% of patrons.<li>Bottles may not be tipped into outdoor bins before 7am.<li>The red line plan dated 2 July 2029 must be kept at the bar.</ol>
  <p>History: granted 19/08/2026; transferred from Oxbow Dining Pty Ltd 03/07/2029; renewed 12/12/2030 (receipt 5518207).<p class=r>Callum Brightwater<br><i>Delegate of the Commissioner</i><footer>Display this licence where patrons can read it. Printed 06/01/2031. Fictitious sample.</footer>
