locale: de_DE
form: pdf
fields:
  licence_plate: {type: identifier, description: (Amtliches Kennzeichen), value: KLW-RT 482, also: {registration_mark: '', kennzeichen: ''}}
  vin: {type: identifier, description: Vehicle identification number (field E), value: WXV5K2C47MB031928, also: {chassis_number: '', fahrgestellnummer: FIN}}
  first_registration: {type: date, description: '', value: '2021-05-06', also: {vehicle_first_registered: date it was first put on the road, erstzulassung: ''}}
  make: {type: text, description: '', value: VELMAR, also: {vehicle_brand: '', marke: Feld D.1}}
  model: {type: text, description: Commercial name, value: Corvo Kombi 1.6, also: {vehicle_model: '', handelsbezeichnung: ''}}
  fuel: {type: text, description: '', value: Diesel, also: {energy_source: what the engine runs on, kraftstoff: ''}}
  displacement: {type: integer, description: Engine capacity in cm³, value: 1598, also: {engine_size_cc: '', hubraum: ''}}
  max_mass: {type: integer, description: Permissible total mass in kg, value: 2010, also: {gross_vehicle_weight: '', zulaessige_gesamtmasse: ''}}
  colour: {type: text, description: '', value: GRAU, also: {vehicle_paint: '', farbe: ''}}
  holder_surname: {type: text, description: '', value: Dannenfeld, also: {keeper_last_name: family name of the registered keeper, name_halter: Nachname}}
  holder_address: {type: postal-address, description: '', value: 'Schlehenstieg 27, 37599 Kleinwalde', also: {keeper_address: '', anschrift: ''}}
  next_inspection: {type: text, description: Month and year (Nächste HU), value: 05/2028, also: {roadworthiness_test_due: as printed, naechste_hu: ''}}
  standing_places: {type: integer, description: '', value: null, also: {standing_capacity: number of standing passengers, stehplaetze: ''}}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  @page{size:A4 landscape}body{font:9pt DejaVu Sans Mono;background:#e6f1e2}.k,h2{font-family:DejaVu Sans}</style>
  <div class="f e"><div class=b><h2>Zulassungsbescheinigung Teil I</h2>(Fahrzeugschein)<br>Nr. KLW-K-0-118/26-00073<table>
  <tr><td><span class="k">A Amtliches Kennzeichen</span><b>KLW-RT 482</b></td></tr>
  <tr><td><span class="k">C.1.1 Name oder Firmenname</span>Dannenfeld</td></tr>
  <tr><td><span class="k">C.1.2 Vorname(n)</span>Ilka Sophie</td></tr>
  <tr><td><span class="k">C.1.3 Anschrift</span>Schlehenstieg 27<br>37599 Kleinwalde</td></tr>
  </table><table>
  <tr><td><span class="k">Nächste HU (Monat und Jahr)</span>05/2028</td><td><span class="k">I Datum</span>28.04.2026</td></tr>
  </table><span class=s>Landkreis Kleinwalde, Zulassungsstelle. Dieses Papier weist kein Eigentum nach. Fiktives Muster ohne Gültigkeit.</span></div><div><table class=g>
  <tr><td><span class="k">B Erstzulassung</span>06.05.2021</td><td><span class="k">2.1</span>9913</td><td><span class="k">2.2</span>ABK00142</td></tr>
  <tr><td><span class="k">J Klasse</span>M1</td><td colspan="2"><span class="k">4 Aufbau</span>AC</td></tr>
  <tr><td colspan="2"><span class="k">E Fahrzeug-Ident.-Nr.</span>WXV5K2C47MB031928</td><td><span class="k">3</span>7</td></tr>
  <tr><td colspan="3"><span class="k">D.1 Marke</span>VELMAR</td></tr>
  <tr><td colspan="3"><span class="k">D.2 Typ/Variante/Version</span>5K / DXA1 / M6F04</td></tr>
  <tr><td colspan="3"><span class="k">D.3 Handelsbezeichnung</span>Corvo Kombi 1.6</td></tr>
  <tr><td colspan="3"><span class="k">2 Hersteller</span>VELMAR WERKE (D)</td></tr>
  <tr><td colspan="2"><span class="k">P.3 Kraftstoff</span>Diesel</td><td><span class="k">P.1 Hubraum</span>01598</td></tr>
  </table></div><div><table class=g>
  <tr><td><span class="k">L Achsen</span>2</td><td><span class="k">P.2/P.4 kW/min-1</span>85/3250</td><td><span class="k">T km/h</span>196</td></tr>
  <tr><td><span class="k">18 Länge</span>4612</td><td><span class="k">19 Breite</span>1809</td><td><span class="k">20 Höhe</span>1484</td></tr>
  <tr><td><span class="k">G Leermasse</span>1435</td><td><span class="k">F.2 zul. Gesamtmasse</span>2010</td><td><span class="k">V.7 CO2</span>121</td></tr>
  <tr><td><span class="k">O.1 gebremst</span>1500</td><td><span class="k">S.1 Sitzplätze</span>5</td><td><span class="k">S.2 Stehplätze</span>-</td></tr>
  <tr><td colspan="3"><span class="k">15.1 Bereifung</span>205/55 R16 91V</td></tr>
  <tr><td><span class="k">R Farbe</span>GRAU</td><td><span class="k">6 Datum zu K</span>19.11.2020</td><td><span class="k">16 Teil II</span>GX408127</td></tr>
  <tr><td colspan="3"><span class="k">22 Bemerkungen</span>O.1: 1700 BIS 8% STEIG.*F.2: +65 B.ANH.BETRIEB*</td></tr>
  </table></div></div>
