locale: de_DE
form: pdf
fields:
  delivery_note_number: {type: identifier, description: '', value: LS-26-08841, also: {document_no: number of this dispatch note, lieferschein_nr: ''}}
  delivery_date: {type: date, description: Day of delivery (Liefertag), value: '2026-03-12', also: {delivered_on: '', lieferdatum: ''}}
  purchase_order: {type: identifier, description: The customer's own order number, value: B-7730/KM, also: {po_number: '', bestellnummer: Bestellnummer des Kunden}}
  customer_number: {type: identifier, description: (Kd.-Nr.), value: '204418', also: {account_id: buyer's number with the supplier, kundennummer: ''}}
  supplier: {type: organization, description: Who sends the goods, value: Brennecke & Solf Baubeschläge KG, also: {vendor_name: '', lieferant: ''}}
  ship_to_address: {type: postal-address, description: Street and town where the goods go, value: 'Ziegelwiese 40, 06217 Merseburg', also: {delivery_address: 'not the billing address, without names', lieferanschrift: Straße und Ort}}
  shipping_method: {type: text, description: '', value: Spedition, also: {transport_mode: how the goods are sent, versandart: ''}}
  delivery_terms: {type: text, description: Terms of delivery (Lieferbed.), value: frei Baustelle, also: {freight_terms: '', lieferbedingung: ''}}
  package_count: {type: integer, description: '', value: 5, also: {parcels: how many packages make up the shipment, anzahl_packstuecke: ''}}
  gross_weight_kg: {type: number, description: '', value: 86.4, also: {total_weight: 'including packaging, in kg', bruttogewicht: ''}}
  contact_person: {type: person-name, description: Clerk at the supplier, value: Jannik Pohlenz, also: {handled_by: '', sachbearbeiter: ''}}
  tracking_number: {type: identifier, description: '', value: null, also: {consignment_id: carrier's tracking code, sendungsnummer: ''}}
  items: {type: rows, columns: {article: {type: identifier, description: Article number}, description: {type: text, description: ''}, delivered: {type: number, description: Quantity delivered}}, description: Delivered lines, value: [{article: 44-1082, description: Türdrücker Edelstahl matt, delivered: 24}, {article: 51-0330, description: Objektband 160 mm, delivered: 60}, {article: 72-9004, description: Obentürschließer silber, delivered: 12}]}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:9pt DejaVu Sans}th{border-block:1px solid}h1{color:#924}</style>
  <div class=r><h1>Brennecke &amp; Solf</h1>Beschläge · Schließtechnik · Werkzeug</div>
  <div class=f style="margin:12mm 0"><div><u class=s>Brennecke &amp; Solf Baubeschläge KG · Hüttenrain 7 · 04179 Leipzig</u><br>Tischlerei Kummerow GmbH<br>Lohgasse 3<br>06108 Halle (Saale)</div><table style="font-size:8pt">
  <tr><td>Datum</td><td class="r">11.03.2026</td></tr>
  <tr><td>Kd.-Nr.</td><td class="r">204418</td></tr>
  <tr><td>Auftrag</td><td class="r">AB-26-05112</td></tr>
  <tr><td>Es betreut Sie</td><td class="r">Jannik Pohlenz</td></tr>
  <tr><td>Durchwahl</td><td class="r">0341 55500-27</td></tr>
  </table></div><h2>Lieferschein LS-26-08841</h2><div class="f e"><div>Ihre Bestellung B-7730/KM vom 04.03.2026<br>Versandart: Spedition<br>Lieferbed.: frei Baustelle<br>Liefertag: Do., 12.03.2026</div><div class=b><b>Lieferung an</b><br>BV Grundschule Süd, z. Hd. Herrn Tews<br>Ziegelwiese 40<br>06217 Merseburg</div></div><table>
  <tr><th>Pos.</th><th>Art.-Nr.</th><th>Bezeichnung</th><th class="r">bestellt</th><th class="r">geliefert</th><th class="r">Rückstand</th><th>ME</th></tr>
  <tr><td>10</td><td>44-1082</td><td>Türdrücker Edelstahl matt</td><td class="r">24</td><td class="r">24</td><td></td><td>Grt</td></tr>
  <tr><td>20</td><td>51-0330</td><td>Objektband 160 mm</td><td class="r">72</td><td class="r">60</td><td class="r">12</td><td>Stk</td></tr>
  <tr><td>30</td><td>72-9004</td><td>Obentürschließer silber</td><td class="r">12</td><td class="r">12</td><td></td><td>Stk</td></tr>
  </table><p>5 Packstücke auf 1 Europalette, netto 61,9 kg / brutto 86,4 kg. Den Rückstand liefern wir voraussichtlich am 26.03.2026 nach.</p><p>Transportschäden lassen Sie bitte sofort vom Fahrer quittieren. Die Ware bleibt bis zur Bezahlung unser Eigentum.</p>
  <div class=f style="margin:15mm 0"><div>____________________<span class="k">Datum</span></div><div>____________________<span class="k">Name in Druckschrift</span></div><div>____________________<span class="k">Ware vollständig erhalten</span></div></div><hr>
  <div class="f s"><div>Sitz Leipzig, HRA 99104<br>Komplementärin: Ute Solf</div><div>Tel. 0341 55500-0<br>lager@brennecke-solf.example</div><div>USt-IdNr. DE299041187<br>Fiktives Beispiel</div></div>
