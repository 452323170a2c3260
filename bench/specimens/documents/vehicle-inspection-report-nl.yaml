locale: nl_BE
form: pdf
fields:
  plate: {type: identifier, description: (Nummerplaat), value: 2-KLM-418, also: {registration: '', kenteken: ''}}
  vin: {type: identifier, description: '', value: VXR7HB5FK0J204417, also: {chassis_no: '', chassisnummer: ''}}
  make_model: {type: text, description: '', value: Norda Brio 1.2, also: {vehicle: '', merk_en_type: ''}}
  inspection_date: {type: date, description: '', value: '2026-10-20', also: {tested_on: '', datum_keuring: ''}}
  valid_until: {type: date, description: '', value: '2026-11-04', also: {certificate_expiry: '', geldig_tot: ''}}
  odometer: {type: integer, description: At this inspection, value: 148206, also: {mileage_km: '', kilometerstand: ''}}
  result: {type: choice, choices: [passed, failed], description: '', value: failed, also: {outcome: '', resultaat: ''}}
  major_defects: {type: text, cardinality: many, description: '', value: [Remleiding achteraan links sterk gecorrodeerd, Dimlicht rechts te hoog afgesteld], also: {serious_faults: without codes; not the minor ones, grote_gebreken: ''}}
  service_brake_efficiency: {type: percent, description: '', value: 0.61, also: {main_brake_performance: measured, doelmatigheid_bedrijfsrem: ''}}
  station: {type: text, description: '', value: Station 47 Zeveneken, also: {test_centre: '', keuringsstation: ''}}
  fee: {type: money, description: Including VAT, value: 48.7, also: {amount_paid: '', te_betalen: ''}}
  inspector: {type: person-name, description: Name, value: null, also: {examiner_name: '', naam_keurder: ''}}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:8.5pt DejaVu Sans;border:3px solid #c22;padding:5mm}th{font-weight:400;font-size:7pt;background:#f8e3e3}</style>
  <div class=f><div><b>Autocontrole Leiestreek nv</b><br>Station 47 Zeveneken<br>tel. 09 555 04 47</div><h1>KEURINGSBEWIJS</h1><span>Nr. 47/26/093311</span></div><table>
  <tr><td>(1) Chassisnummer</td><td><b>VXR7HB5FK0J204417</b></td><td>(2) Nummerplaat</td><td><b>2-KLM-418</b></td></tr>
  <tr><td>Merk, type</td><td>Norda Brio 1.2</td><td>1ste inschrijving</td><td>12/10/2017</td></tr>
  <tr><td>(3) Gekeurd op</td><td>20/10/2026 14:08</td><td>Categorie</td><td>M1</td></tr>
  <tr><td>(4) Km-stand</td><td>148.206</td><td>Vorige km-stand</td><td>131.870 (14/10/2025)</td></tr>
  </table><div class="b c"><h2>AFGEKEURD – HERKEURING VEREIST</h2>(8) Geldig tot 04/11/2026</div><h3>Gevaarlijke gebreken</h3>Geen<h3>Grote gebreken</h3><table>
  <tr><td>1.1.11.c</td><td>Remleiding achteraan links sterk gecorrodeerd</td></tr>
  <tr><td>4.1.2.a</td><td>Dimlicht rechts te hoog afgesteld</td></tr>
  </table><h3>Kleine gebreken</h3><table>
  <tr><td>3.4.b</td><td>Ruitenwisserblad achteraan versleten</td></tr>
  </table><div class=f><table class=g>
  <tr><th>Remmen</th><th>Doelmatigheid</th><th>Minimum</th><th>Verschil L/R</th></tr>
  <tr><td>Bedrijfsrem</td><td>61 %</td><td>58 %</td><td>12 %</td></tr>
  <tr><td>Parkeerrem</td><td>22 %</td><td>16 %</td><td>9 %</td></tr>
  </table><table>
  <tr><td>Basiskeuring</td><td class="r">35,95</td></tr>
  <tr><td>Milieutest</td><td class="r">4,30</td></tr>
  <tr><td>Btw 21 %</td><td class="r">8,45</td></tr>
  <tr><td><b>Totaal EUR</b></td><td class="r"><b>48,70</b></td></tr>
  </table></div>(9) Keurder nr. 0318 &nbsp; Lijn 3<p class=s>Bewaar dit bewijs in het voertuig. Een herkeuring kost 15,20 EUR. Fictief document.</p>
