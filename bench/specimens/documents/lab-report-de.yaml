locale: de_CH
form: pdf
fields:
  patient_name: {type: person-name, description: '', value: Reto Camenzind, also: {subject: person whose blood was tested, patient: ''}}
  date_of_birth: {type: date, description: (Geb.), value: '1967-09-02', also: {dob: '', geburtsdatum: ''}}
  sex: {type: choice, choices: [male, female], description: '', value: male, also: {patient_gender: '', geschlecht: ''}}
  order_number: {type: identifier, description: Laboratory order (Auftrag), value: 2611-40382, also: {accession_no: '', auftragsnummer: ''}}
  referring_doctor: {type: person-name, description: Without title, value: Annina Zurbriggen, also: {ordered_by: physician who requested the tests, einsender: Name der Ärztin oder des Arztes}}
  collection_date: {type: date, description: '', value: '2026-11-16', also: {sampled_on: when the blood was drawn, entnahmedatum: ''}}
  collection_time: {type: time, description: '', value: '07:50', also: {sample_time: '', entnahmezeit: ''}}
  specimen: {type: text, description: '', value: 'Serum, EDTA-Blut', also: {sample_types: as printed, material: ''}}
  hba1c: {type: number, description: Current HbA1c in %, value: 6.4, also: {glycated_haemoglobin: latest result, hba1c_wert: aktuell}}
  creatinine: {type: number, description: Current result, value: 97, also: {serum_creatinine: 'in µmol/l, this sample', kreatinin: ''}}
  ferritin_reference: {type: text, description: Reference range for ferritin, value: 30 - 400, also: {ferritin_normal_range: '', referenzbereich_ferritin: ''}}
  tsh: {type: number, description: Current TSH result, value: null, also: {thyrotropin: this sample's value, tsh_wert: aktuell}}
  report_status: {type: text, description: '', value: Endbefund, also: {report_type: 'preliminary or final, as printed', befundart: ''}}
  annual_costs: {type: money, description: Laboratory costs so far this year, value: 1084.6, also: {costs_ytd: '', kosten_laufendes_jahr: ''}}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:8.5pt DejaVu Sans Condensed}th{border-bottom:2px solid #087}h1{color:#087}.z tr:nth-child(odd){background:#eef6f4}</style>
  <div class=f><h1>labor rigiblick</h1><span class=s>Labor Rigiblick AG<br>Seematt 5, 6403 Küssnacht<br>T 041 555 02 70</span></div><div class="f e"><div class=b><b>Reto Camenzind</b> (M)<br>Geb. 02.09.1967 / 59 J.<br>Haldenrain 12, 6440 Brunnen<br>Pat.-Nr. 771 204</div><div>Frau Dr. med.<br>Annina Zurbriggen<br>Praxis am Föhnhafen<br>6440 Brunnen</div></div><h2>Endbefund</h2><table>
  <tr><td><span class="k">Auftrag</span>2611-40382</td><td><span class="k">Entnahme</span>16.11.2026 07:50</td><td><span class="k">Eingang</span>16.11.2026 11:12</td><td><span class="k">Ausgang</span>17.11.2026 08:05</td><td><span class="k">Material</span>Serum, EDTA-Blut</td></tr>
  </table><table class=z>
  <tr><th>Analyse</th><th class="r">Resultat</th><th></th><th>Einheit</th><th>Referenz</th><th class="r">Vorwert<br>12.05.26</th></tr>
  <tr><td colspan="6"><b>Hämatologie</b></td></tr>
  <tr><td>Hämoglobin</td><td class="r">148</td><td></td><td>g/l</td><td>135 - 172</td><td class="r">151</td></tr>
  <tr><td>Leukozyten</td><td class="r">6.9</td><td></td><td>G/l</td><td>3.9 - 10.2</td><td class="r">7.4</td></tr>
  <tr><td colspan="6"><b>Klinische Chemie</b></td></tr>
  <tr><td>Glucose nüchtern</td><td class="r"><b>6.8</b></td><td>+</td><td>mmol/l</td><td>3.9 - 5.6</td><td class="r">7.3</td></tr>
  <tr><td>HbA1c</td><td class="r"><b>6.4</b></td><td>+</td><td>%</td><td>&lt; 5.7</td><td class="r">6.9</td></tr>
  <tr><td>Kreatinin</td><td class="r">97</td><td></td><td>µmol/l</td><td>62 - 106</td><td class="r">92</td></tr>
  <tr><td>Ferritin</td><td class="r">212</td><td></td><td>µg/l</td><td>30 - 400</td><td class="r">188</td></tr>
  <tr><td>TSH</td><td class="r">s. Bem.</td><td></td><td>mU/l</td><td>0.3 - 4.2</td><td class="r">1.84</td></tr>
  </table><p>Bemerkung: Für TSH reichte die Probe nicht aus; bitte bei Bedarf neu einsenden.</p><p>Validiert: Dr. sc. nat. Loris Imboden</p><p class=s>Kosten dieses Auftrags CHF 68.20, im laufenden Jahr CHF 1'084.60. Keine Rechnung. Erfundener Befund.</p>
