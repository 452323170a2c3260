locale: it_IT
form: pdf
fields:
  certificate_id: {type: identifier, description: (Codice identificativo), value: 0230-2026-018842, also: {epc_number: '', codice_ape: ''}}
  valid_until: {type: date, description: '', value: '2036-02-17', also: {expiry_date: '', valido_fino_al: ''}}
  energy_class: {type: text, description: Of the building as it is, value: D, also: {current_rating: '', classe_energetica: ''}}
  achievable_class: {type: text, description: After the recommended works, value: B, also: {potential_rating: '', classe_raggiungibile: ''}}
  energy_index: {type: number, description: Non-renewable index in kWh/m² a year, value: 132.47, also: {primary_energy_use: 'non-renewable, current', epgl_nren: ''}}
  purpose: {type: choice, choices: [sale, rental, new building], description: Why it was issued, value: rental, also: {transaction_type: '', motivazione: ''}}
  street: {type: text, description: Street and number of the property, value: Vicolo delle Rondini 9, also: {property_street: '', indirizzo_immobile: ''}}
  year_built: {type: integer, description: '', value: 1974, also: {construction_year: '', anno_costruzione: ''}}
  heated_area: {type: number, description: m², value: 88.3, also: {floor_area_heated: '', superficie_riscaldata: ''}}
  cooled_area: {type: number, description: m², value: null, also: {floor_area_cooled: '', superficie_raffrescata: ''}}
  co2_emissions: {type: number, description: kg/m² a year, value: 26.1, also: {carbon_intensity: '', emissioni_co2: ''}}
  assessor: {type: person-name, description: Without title, value: Fausto Meneghelli, also: {certifier_name: '', certificatore: ''}}
  inspection_date: {type: date, description: '', value: '2026-02-11', also: {site_visit: '', data_sopralluogo: ''}}
  recommendations: {type: rows, columns: {measure: {type: text, description: ''}, payback_years: {type: number, description: ''}}, description: '', value: [{measure: Cappotto esterno, payback_years: 14}, {measure: Sostituzione serramenti, payback_years: 11}, {measure: Pompa di calore, payback_years: 8.5}]}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:8pt DejaVu Sans}h3{background:#2a6a9a;color:#fff;padding:2px 6px}.b{background:#eef4f9;border:0}</style>
  <h2>ATTESTATO DI PRESTAZIONE ENERGETICA DEGLI EDIFICI</h2><div class=f><span>CODICE IDENTIFICATIVO: 0230-2026-018842</span><span>VALIDO FINO AL: 17/02/2036</span></div><h3>DATI GENERALI</h3><div class="f e"><div class=b><b>Destinazione d'uso</b><br>☒ Residenziale<br>☐ Non residenziale</div><div class=b><b>Oggetto</b><br>☐ Intero edificio<br>☒ Unità immobiliare</div><div class=b>☐ Nuova costruzione<br>☐ Passaggio di proprietà<br>☒ Locazione</div></div><div class="f e"><div>Comune: Soave (VR)<br>Indirizzo: Vicolo delle Rondini 9<br>Piano: 2 &nbsp; Interno: 5<br>Foglio 21 Particella 604 Sub. 12</div><div>Anno di costruzione: 1974<br>Superficie utile riscaldata (m²): 88,30<br>Superficie utile raffrescata (m²): –<br>Volume lordo riscaldato (m³): 301,75</div></div><h3>PRESTAZIONE ENERGETICA GLOBALE</h3><div class=f><div style="width:60mm;padding:12mm 3mm;background:linear-gradient(#4b5,#ee3,#e33)">+ efficiente<br><br><br>– efficiente</div><div class="b c">CLASSE ENERGETICA<h1>D</h1>EPgl,nren<br><b>132,47</b><br>kWh/m² anno</div><div>Immobili simili avrebbero<br>se nuovi: A1 (58,20)<br><br>EPgl,ren 4,82 kWh/m² anno<br>Emissioni di CO2 26,10 kg/m² anno</div></div><h3>RACCOMANDAZIONI</h3><table class=g>
  <tr><th>Codice</th><th>Intervento</th><th>Tempo di ritorno (anni)</th><th>Costo stimato</th></tr>
  <tr><td>REN1</td><td>Cappotto esterno</td><td>14</td><td>€ 16.500</td></tr>
  <tr><td>REN2</td><td>Sostituzione serramenti</td><td>11</td><td>€ 7.200</td></tr>
  <tr><td>REN3</td><td>Pompa di calore</td><td>8,5</td><td>€ 9.000</td></tr>
  </table>Con tutti gli interventi si raggiunge la classe B (71,90 kWh/m² anno).<h3>SOGGETTO CERTIFICATORE</h3>Geom. Fausto Meneghelli, albo n. 3318, studio in Corso Adige 140, Verona. Sopralluogo eseguito l'11/02/2026.<p>Data di emissione 17/02/2026</p><p class=s>Attestato fittizio.</p>
