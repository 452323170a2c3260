locale: en_CA
form: pdf
fields:
  rx_number: {type: identifier, description: '', value: '7740219', also: {prescription_no: '', script_id: the pharmacy's number for the prescription}}
  patient_name: {type: person-name, description: '', value: Eunice Kowalchuk, also: {patient: '', dispensed_to: ''}}
  prescriber: {type: person-name, description: '', value: Farid Belhumeur, also: {doctor_name: '', written_by: physician who ordered the drug}}
  drug_name: {type: text, description: generic name without strength, value: Levothyroxine, also: {medication: '', active_ingredient: ''}}
  strength: {type: text, description: '', value: 88 mcg, also: {dose_strength: with unit, potency: ''}}
  din: {type: text, description: Drug Identification Number, value: 09900418, also: {product_code: '', DIN: ''}}
  quantity: {type: integer, description: '', value: 90, also: {qty_dispensed: '', tablet_count: number of tablets supplied}}
  refills_remaining: {type: integer, description: '', value: 3, also: {repeats: '', refills: ''}}
  directions: {type: text, description: '', value: Take 1 tablet by mouth every morning 30 minutes before breakfast, also: {sig: '', dosage_instructions: how to take it}}
  fill_date: {type: date, description: '', value: '2031-01-17', also: {dispensed_on: '', date_supplied: when this fill was made}}
  dispensing_fee: {type: money, description: '', value: 11.6, also: {professional_fee: '', fee: pharmacist's charge}}
  patient_pays: {type: money, description: '', value: 5.19, also: {copay: '', out_of_pocket: what the customer paid}}
  lot_number: {type: text, description: '', value: null, also: {batch: '', drug_lot: ''}}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  @page{size:A5;margin:9mm}body{font:8pt Arial,sans-serif}.l{border:1px solid;border-radius:8px;padding:7px;margin-bottom:9px}</style>
  <div class=l><b style="font-size:11pt">Coulee Drug Mart #212</b><br>410 Railway Ave, Antler Butte SK S0N 9Z0 &emsp; 306-555-0139<hr><div class=f><b>Rx 7740219</b><span>17-Jan-2031</span><span class=r>Refills: 3</span></div><h3>Eunice Kowalchuk</h3><p style="font-size:10pt;width:75%">Take 1 tablet by mouth every morning 30 minutes before breakfast</p><b>90 TAB Levothyroxine 88 mcg</b><br>Thyrolan (NVP) &emsp; DIN 09900418<br>Dr. Farid Belhumeur <span style="float:right">RPh: JT</span></div>
  <div class=l><b>OFFICIAL PRESCRIPTION RECEIPT</b><table>
  <tr><td>Kowalchuk, Eunice<td>DOB 06-May-1954<td>HSN 999 204 118
  <tr><td>Written 09-Jan-2031<td>Days 90<td>Prev Rx 7611054
  <tr><td>Last fill 21-Oct-2030<td>Rx expires 09-Jan-2032<td>Lic. 04471
  </table><table class=g>
  <tr><th>Cost<th>Markup<th>Fee<th>Total<th>Plan paid<th>Patient pays
  <tr><td>13.05<td>1.30<td>11.60<td>25.95<td>20.76<td><b>$5.19</b>
  </table>Third party: Prairie Shield Benefits, claim 88120447</div><b>About your medicine</b><ul><li>Keep 4 hours apart from calcium or iron.<li>Your dose has changed from 75 mcg.<li>Ask for a blood test in 6 weeks.</ul>Counselled by Joelle Tsang, pharmacist<footer>Keep for income tax. Fictitious record.</footer>
