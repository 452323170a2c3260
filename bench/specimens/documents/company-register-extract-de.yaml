locale: de_DE
form: pdf
fields:
  register_number: {type: identifier, description: (Nummer der Firma), value: HRB 20817, also: {company_id: '', registernummer: ''}}
  register_court: {type: organization, description: '', value: Amtsgericht Lahnfurt, also: {registry: court that keeps the register, registergericht: ''}}
  company_name: {type: organization, description: '', value: Sylvatec Messsysteme GmbH, also: {legal_name: '', firma: ''}}
  registered_seat: {type: text, description: Town of the seat, value: Lahnfurt, also: {domicile: '', sitz: ''}}
  business_address: {type: postal-address, description: '', value: 'Optikerring 14, 35599 Lahnfurt', also: {street_address: where the company can be served, geschaeftsanschrift: ''}}
  purpose: {type: text, description: Object of the company, value: Entwicklung und Vertrieb von Sensoren für die Forstwirtschaft sowie die Auswertung der damit gewonnenen Daten, also: {business_activity: what the firm does, gegenstand: ''}}
  share_capital: {type: money, description: '', value: 75000, also: {capital: '', stammkapital: ''}}
  managing_directors: {type: person-name, cardinality: many, description: '', value: [Henrike Baldauf, Osman Yelkenci], also: {officers: 'all current directors, without holders of procuration', geschaeftsfuehrer: ''}}
  legal_form: {type: text, description: (Rechtsform), value: Gesellschaft mit beschränkter Haftung, also: {entity_type: '', rechtsform: ''}}
  articles_date: {type: date, description: Date of the original articles of association, value: '2014-02-18', also: {founded_by_deed_of: '', gesellschaftsvertrag_vom: ''}}
  last_entry_date: {type: date, description: '', value: '2025-11-03', also: {last_updated: date of the most recent registration, letzte_eintragung: ''}}
  retrieved_on: {type: date, description: '', value: '2026-01-22', also: {extract_date: '', abrufdatum: ''}}
  branches: {type: text, description: 'Branch offices, if any', value: null, also: {branch_location: '', zweigniederlassung: ''}}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:9pt DejaVu Sans Condensed}p{margin:3px 0 6px 12mm}</style>
  <table class=g>
  <tr><td>Handelsregister B des<br>Amtsgericht Lahnfurt</td><td>Abteilung B<br>Wiedergabe des aktuellen Registerinhalts<br>Abruf vom 22.01.2026 09:47</td><td>Nummer der Firma:<br><b>HRB 20817</b></td></tr>
  <tr><td><b>Ausdruck</b></td><td>Seite 1 von 1</td><td></td></tr>
  </table><h3>1. Anzahl der bisherigen Eintragungen:</h3><p>6</p>
  <h3>2. a) Firma:</h3><p>Sylvatec Messsysteme GmbH</p>
  <h3>b) Sitz, inländische Geschäftsanschrift, Zweigniederlassungen:</h3><p>Lahnfurt<br>Geschäftsanschrift: Optikerring 14, 35599 Lahnfurt</p>
  <h3>c) Gegenstand des Unternehmens:</h3><p>Entwicklung und Vertrieb von Sensoren für die Forstwirtschaft sowie die<br>Auswertung der damit gewonnenen Daten</p>
  <h3>3. Grund- oder Stammkapital:</h3><p>75.000,00 EUR</p>
  <h3>4. a) Allgemeine Vertretungsregelung:</h3><p>Mehrere Geschäftsführer vertreten jeweils zu zweit oder zusammen mit einem Prokuristen.</p>
  <h3>b) Vertretungsberechtigte und besondere Vertretungsbefugnis:</h3><p>Geschäftsführerin: Henrike Baldauf, Gießen, *09.07.1976<br>Geschäftsführer: Osman Yelkenci, Wetzlar, *23.01.1982</p>
  <h3>5. Prokura:</h3><p>Einzelprokura: Carsten Möllenbeck, Marburg, *30.10.1969</p>
  <h3>6. a) Rechtsform, Beginn, Satzung oder Gesellschaftsvertrag:</h3><p>Gesellschaft mit beschränkter Haftung<br>Gesellschaftsvertrag vom 18.02.2014<br>Zuletzt geändert durch Beschluss vom 14.10.2025</p>
  <h3>b) Sonstige Rechtsverhältnisse:</h3><p>Die Dendrolog UG (Amtsgericht Oberhain HRB 7741) ist mit Vertrag vom 05.05.2020 auf die Gesellschaft verschmolzen.</p>
  <h3>7. Tag der letzten Eintragung:</h3><p>03.11.2025</p><div class=s>Fiktiver Auszug.</div>
