locale: de_DE
form: html
fields:
  vehicle_title: {type: text, description: 'Make, model and trim', value: Norvik Tessera Kombi 2.0 TD Komfort, also: {listing_name: '', fahrzeug: Bezeichnung des Angebots}}
  price: {type: money, description: Gross asking price, value: 18490, also: {cash_price: including VAT, preis: ''}}
  mileage: {type: integer, description: (Kilometerstand), value: 86300, also: {odometer_km: '', kilometerstand: ''}}
  first_registration: {type: text, description: Month and year (EZ), value: 04/2022, also: {registered_since: '', erstzulassung: ''}}
  power: {type: text, description: '', value: 110 kW (150 PS), also: {engine_output: as printed, leistung: ''}}
  fuel: {type: choice, choices: [petrol, diesel, electric, hybrid], description: '', value: diesel, also: {fuel_type: '', kraftstoff: ''}}
  transmission: {type: choice, choices: [manual, automatic], description: '', value: automatic, also: {gearbox: '', getriebe: ''}}
  exterior_colour: {type: text, description: '', value: Fjordblau Metallic, also: {paint: '', aussenfarbe: ''}}
  previous_owners: {type: integer, description: (Fahrzeughalter), value: 2, also: {keepers: how many have owned it, anzahl_halter: ''}}
  dealer: {type: organization, description: '', value: Autohaus Brinkschulte GmbH, also: {seller_name: '', haendler: ''}}
  dealer_phone: {type: phone, description: '', value: 05241 555 0380, also: {seller_contact: '', telefon: Rufnummer des Anbieters}}
  vin: {type: identifier, description: '', value: null, also: {chassis_number: '', fahrgestellnummer: ''}}
document: |2
  <html lang="de"><head><meta charset="utf-8"><title>Gebrauchtwagen bei radstand.example</title></head><body>
  <nav><a href="/s">Suchen</a> <a href="/v">Verkaufen</a> <a href="/m">Merkzettel (3)</a></nav>
  <div class="ad">Anzeige: Der neue Elvo E3, elektrisch, ab 29.990 €</div>
  <h1>Norvik Tessera Kombi 2.0 TD Komfort</h1><p>AHK · Navi · Standheizung</p>
  <div><h2>18.490 €</h2><small>15.538 € netto, 19 % MwSt.</small> <span>Guter Preis</span> <a href="/f">ab 214 € mtl.</a></div>
  <div style="display:flex"><div><div>Kilometerstand</div><div><b>86.300 km</b></div></div>
  <div><div>EZ</div><div><b>04/2022</b></div></div>
  <div><div>Leistung</div><div><b>110 kW (150 PS)</b></div></div>
  <div><div>Getriebe</div><div><b>Automatik</b></div></div>
  <div><div>Fahrzeughalter</div><div><b>2</b></div></div></div>
  <h3>Technische Daten</h3><dl><dt>Kraftstoff</dt><dd>Diesel</dd><dt>Hubraum</dt><dd>1.968 cm³</dd><dt>HU</dt><dd>04/2027</dd><dt>Farbe</dt><dd>Fjordblau Metallic</dd><dt>Innenausstattung</dt><dd>Stoff, Anthrazit</dd><dt>Sitze</dt><dd>5</dd><dt>Fahrzeugnr.</dt><dd>GW-2291</dd><dt>FIN</dt><dd>auf Anfrage</dd></dl>
  <p>Scheckheft lückenlos, letzte Inspektion bei 79.800 km. Winterräder für 450 € extra.</p>
  <div class="box"><b>Autohaus Brinkschulte GmbH</b><br>4,7 Sterne (132)<br>Dieselweg 3, 33399 Verlau<br><a href="tel:052415550380">05241 555 0380</a></div>
  <h3>Ähnliche Fahrzeuge</h3><ul><li>Norvik Tessera 1.5 T Basis, 16.900 €, EZ 09/2021, 64.100 km, 96 kW (131 PS), Benzin, Schaltgetriebe</li><li>Calder Vento Tourer, 21.250 €, EZ 01/2023, 51.000 km, Hybrid</li></ul>
  <footer>Radstand Online GmbH · Hilfe 030 5550 7700 · Impressum · Fiktives Inserat</footer></body></html>
