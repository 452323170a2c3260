locale: en_US
form: pdf
fields:
  entry_number: {type: text, description: '', value: Z9K-0441872-6, also: {entry_no: filer code and entry number, declaration_id: ''}}
  entry_date: {type: date, description: '', value: '2031-02-24', also: {date_of_entry: '', entered_on: ''}}
  import_date: {type: date, description: '', value: '2031-02-21', also: {arrival_date: when the goods reached the country, date_imported: ''}}
  port_code: {type: text, description: '', value: '2704', also: {port_of_entry_code: '', customs_office: code of the US port}}
  importer_of_record: {type: text, description: '', value: Pinyon Cycle Works Inc, also: {importer: '', buyer: party liable for duty}}
  broker: {type: organization, description: '', value: Harbinger Customs Brokers, also: {filer_name: '', declarant_firm: agent who filed the entry}}
  country_of_origin: {type: text, description: '', value: VN, also: {origin: 'where the goods were made, as printed', made_in: ''}}
  exporting_country: {type: text, description: '', value: SG, also: {shipped_from_country: '', country_of_dispatch: ''}}
  total_entered_value: {type: money, description: '', value: 61400, also: {customs_value: '', dutiable_value: all lines together}}
  total_duty: {type: money, description: duty only, value: 2874.6, also: {duty_amount: '', customs_duty: without fees}}
  mpf: {type: money, description: merchandise processing fee, value: 212.69, also: {processing_fee: '', fee_499: ''}}
  grand_total: {type: money, description: '', value: 3164.04, also: {total_payable: 'duty, tax and fees', amount_owed: ''}}
  in_bond_number: {type: identifier, description: I.T. number, value: null, also: {it_no: '', transit_ref: ''}}
  lines: {type: rows, columns: {hts: {type: identifier, description: tariff code}, value: {type: money, description: entered value}, rate: {type: percent, description: ''}, duty: {type: money, description: ''}}, description: Tariff lines, value: [{hts: 8714.91.3000, value: 49400, rate: 0.039, duty: 1926.6}, {hts: 8714.99.8000, value: 9000, rate: 0.1, duty: 900}, {hts: 4011.50.0000, value: 2000, rate: 0, duty: 0}, {hts: 8306.10.0000, value: 1000, rate: 0.048, duty: 48}]}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:8.5pt Arial}small{font-size:6pt}.n td{border-inline:1px solid}</style>
  <div class=f><h2>ENTRY SUMMARY</h2><small class=r>Border Revenue Form 75-E<br>Approval expires 01/31/2033</small></div><table class=g>
  <tr><td><small>1. Filer Code/Entry No.</small><br>Z9K-0441872-6<td><small>2. Entry Type</small><br>01 ABI/A<td><small>3. Summary Date</small><br>03/06/2031<td><small>4. Surety</small><br>991<td><small>5. Port Code</small><br>2704<td><small>6. Entry Date</small><br>02/24/2031
  <tr><td colspan=2><small>7. Importing Carrier</small><br>PACIFIC LANTERN<td><small>8. Mode</small><br>11<td><small>9. Country of Origin</small><br>VN<td><small>10. Exporting Country</small><br>SG<td><small>11. Import Date</small><br>02/21/2031
  <tr><td colspan=2><small>12. B/L or AWB No.</small><br>PLNS77120448<td><small>13. I.T. No.</small><br>&nbsp;<td><small>14. I.T. Date</small><br>&nbsp;<td><small>15. Foreign Port</small><br>55976<td><small>16. Export Date</small><br>01/30/2031
  <tr><td colspan=3><small>17. Ultimate Consignee</small><br>Highdesert Fulfillment LLC<br>9 Cargo Ct, Sparrow NV 89999<td colspan=3><small>18. Importer of Record</small><br>Pinyon Cycle Works Inc<br>1400 Gearhart St, Alta Loma CO 80999
  </table><table class="n" style="border:1px solid">
  <tr><th>Line<th>Description<th>HTS No.<th align=right>Net qty<th align=right>Entered Value<th align=right>Rate<th align=right>Duty
  <tr><td>001<td>BICYCLE FRAMES, ALUM<td>8714.91.3000<td align=right>380 NO<td align=right>49,400<td align=right>3.9%<td align=right>1,926.60
  <tr><td>002<td>SEATPOSTS<td>8714.99.8000<td align=right>750 NO<td align=right>9,000<td align=right>10%<td align=right>900.00
  <tr><td>003<td>TIRES<td>4011.50.0000<td align=right>250 NO<td align=right>2,000<td align=right>0%<td align=right>0.00
  <tr><td>004<td>BELLS<td>8306.10.0000<td align=right>800 NO<td align=right>1,000<td align=right>4.8%<td align=right>48.00
  </table><div class=f><table class=g>
  <tr><td><small>Other Fee Summary</small><br>499 MPF 212.69<br>501 HMF 76.75<td><small>19. Total Entered Value</small><br>$61,400
  <tr><td colspan=2><small>24. Broker/Filer</small><br>Harbinger Customs Brokers<br>310-555-0177 &nbsp; File 31-2280
  </table><table class=g>
  <tr><td>20. Duty<td align=right>2,874.60
  <tr><td>21. Tax<td align=right>0.00
  <tr><td>22. Other<td align=right>289.44
  <tr><td>23. Total<td align=right>3,164.04
  </table></div>I declare the prices above to be true. &emsp; <u>Yolanda Prewitt, Atty-in-fact</u> &emsp; 03/05/2031<footer>Fictitious entry.</footer>
