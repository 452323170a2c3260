locale: en_AU
form: pdf
fields:
  product_name: {type: text, description: '', value: CitraStrip HD, also: {trade_name: '', product_identifier: name on the label}}
  supplier: {type: organization, description: '', value: Mallee Chemical Supplies Pty Ltd, also: {manufacturer_name: '', company: ''}}
  emergency_phone: {type: phone, description: '', value: 1800 975 711, also: {24h_contact: '', spill_hotline: number to ring in an emergency}}
  signal_word: {type: text, description: '', value: DANGER, also: {ghs_signal: '', warning_word: ''}}
  hazard_codes: {type: identifier, cardinality: many, description: '', value: [H226, H315, H317], also: {h_statements: codes only, ghs_hazard_ids: ''}}
  flash_point: {type: text, description: '', value: 41 °C, also: {flashpoint: temperature with unit, ignition_flash_temp: ''}}
  specific_gravity: {type: number, description: '', value: 0.86, also: {relative_density: '', sg: ''}}
  un_number: {type: text, description: '', value: '1993', also: {un_no: '', dangerous_goods_id: ''}}
  packing_group: {type: text, description: '', value: III, also: {pg: '', transport_packing_group: ''}}
  revision_date: {type: date, description: '', value: '2031-02-10', also: {issued: date of this version, sds_date: ''}}
  version: {type: text, description: '', value: '4.1', also: {revision_number: '', sds_version: ''}}
  ph: {type: number, description: '', value: null, also: {ph_value: '', acidity: ''}}
  appearance: {type: text, description: '', value: Orange liquid, also: {physical_form: colour and state, looks_like: ''}}
  ingredients: {type: rows, columns: {name: {type: text, description: ''}, cas: {type: identifier, description: CAS number}, proportion: {type: text, description: ''}}, description: Hazardous components, value: [{name: d-Limonene, cas: 5989-27-5, proportion: 30-60%}, {name: Isopropanol, cas: 67-63-0, proportion: <10%}, {name: Ethoxylated alcohol, cas: 68439-46-3, proportion: 1-5%}]}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:9pt Arial}h3{background:#444;color:#fff;font-size:9pt;padding:3px}td:first-child{width:30%}</style>
  <div class=f><h1>Safety Data Sheet</h1><p class=r>Version 4.1 · Revised 10 Feb 2031<br>Supersedes 4.0 of 22 Jun 2027</div><h3>1. IDENTIFICATION</h3><table>
  <tr><td>Product<td><b>CitraStrip HD</b> (code 7720, 5 L and 20 L)
  <tr><td>Use<td>Workshop degreaser
  <tr><td>Supplier<td>Mallee Chemical Supplies Pty Ltd, 8 Drum Rd, Corrigan WA 6999
  <tr><td>Telephone<td>(08) 5550 7120 office hours; emergencies 1800 975 711
  </table><h3>2. HAZARDS</h3><b style="float:right;border:2px solid red;padding:9px">DANGER</b>H226 Flammable.<br>H315 Irritates skin.<br>H317 Can sensitise skin.<br>Precautions: P210, P280, P501.<h3>3. COMPOSITION</h3><table class=g>
  <tr><th>Ingredient<th>CAS<th>Proportion
  <tr><td>d-Limonene<td>5989-27-5<td>30-60%
  <tr><td>Isopropanol<td>67-63-0<td>&lt;10%
  <tr><td>Ethoxylated alcohol<td>68439-46-3<td>1-5%
  </table><h3>4–8. FIRST AID, FIRE, SPILLS AND HANDLING</h3>Rinse eyes for 15 minutes. Fight fire with foam. Soak up spills with sand. Store below 30 °C and wear nitrile gloves.<div class=p><p class=r><small>CitraStrip HD, page 2, printed 03 Mar 2031</small><h3>9. PHYSICAL PROPERTIES</h3><table>
  <tr><td><b>Appearance</b><td>Orange liquid<td><b>Odour</b><td>Citrus
  <tr><td><b>pH</b><td>Not applicable<td><b>Boiling point</b><td>152 °C
  <tr><td><b>Flash point</b><td>41 °C (closed cup)<td><b>Auto-ignition</b><td>237 °C
  <tr><td><b>Specific gravity</b><td>0.86<td><b>Volatiles</b><td>88%
  </table><h3>14. TRANSPORT</h3><table class=g>
  <tr><th>Shipping name<th>UN No.<th>Class<th>PG<th>Hazchem
  <tr><td>Flammable liquid, n.o.s.<td>1993<td>3<td>III<td>3Y
  </table></div><footer>This sheet is fictitious and no guide to any real product.</footer>
