locale: fr_FR
form: pdf
fields:
  invoice_number: {type: identifier, description: '', value: 31 448 207 915, also: {bill_id: '', numero_facture: ''}}
  invoice_date: {type: date, description: '', value: '2026-02-09', also: {issued_on: '', date_facture: ''}}
  delivery_point: {type: identifier, description: Meter point reference (PDL), value: 14 502 894 331 067, also: {supply_point_id: '', point_de_livraison: ''}}
  account_holder: {type: person-name, description: '', value: Maëlle Courtadon, also: {customer: '', titulaire: titulaire du contrat}}
  supply_address: {type: postal-address, description: (Lieu de consommation), value: '8 impasse des Courlis, 56370 Sarzeau', also: {service_address: where the power is used, adresse_de_consommation: ''}}
  tariff_name: {type: text, description: '', value: Élan Fixe 2 ans, also: {plan: the product subscribed to, offre: ''}}
  subscribed_power: {type: text, description: With its unit, value: 9 kVA, also: {capacity: '', puissance_souscrite: ''}}
  consumption_kwh: {type: integer, description: Total for the period, value: 1284, also: {energy_used: '', consommation_totale: en kWh}}
  off_peak_closing_reading: {type: integer, description: '', value: 18952, also: {meter_night_end: new index for off-peak hours, nouvel_index_heures_creuses: ''}}
  total_excl_vat: {type: money, description: (Total hors TVA), value: 258.33, also: {net_amount: '', total_ht: ''}}
  total_incl_vat: {type: money, description: '', value: 310, also: {amount_payable: '', montant_ttc: ''}}
  debit_date: {type: date, description: '', value: '2026-02-24', also: {payment_date: when the money is taken, date_prelevement: ''}}
  emergency_phone: {type: phone, description: '', value: 09 72 55 50 56, also: {outage_hotline: number to call in a power cut, telephone_depannage: ''}}
  previous_balance: {type: money, description: '', value: null, also: {arrears: unpaid amount brought forward, solde_anterieur: ''}}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:8.5pt DejaVu Sans}h1,h3{color:#d50}th{background:#fde6d5}</style>
  <div class=f><div style="width:52mm;flex:none;background:#f1f1f1;padding:8px;font-size:7.5pt"><h1>Luméole</h1><h3>NOUS CONTACTER</h3>N° client : 6 019 772 384<br>Service clients<br><b>09 69 55 50 12</b><br>du lundi au samedi, 8h-20h<br><br>Urgence dépannage<br><b>09 72 55 50 56</b><h3>Lieu de consommation</h3>8 impasse des Courlis<br>56370 Sarzeau<h3>Titulaire du contrat</h3>Maëlle Courtadon<h3>Votre contrat</h3>Élan Fixe 2 ans<br>PDL n° 14 502 894 331 067<br>Puissance : 9 kVA<br>Heures creuses 22h30-6h30</div><div style="flex:1"><p style="margin:12mm 0 12mm 55mm">Mme COURTADON Maëlle<br>41 rue du Chapeau-Vert<br>44000 NANTES</p><h2>Facture du 09/02/2026</h2>N° 31 448 207 915<div class=f><table>
  <tr><td>Abonnement</td><td class="r">31,40 €</td></tr>
  <tr><td>Consommation</td><td class="r">188,45 €</td></tr>
  <tr><td>Taxes et contributions</td><td class="r">38,48 €</td></tr>
  <tr><td>Total hors TVA</td><td class="r">258,33 €</td></tr>
  <tr><td>TVA 20 %</td><td class="r">51,67 €</td></tr>
  </table><div class=c style="background:#d50;color:#fff;padding:10px">Montant TTC<h1 style="color:#fff">310,00 €</h1>prélevé le 24/02/2026</div></div><h3>Du 06/12/25 au 05/02/26</h3><table>
  <tr><th></th><th class="r">Relevé début</th><th class="r">Relevé fin</th><th class="r">Conso kWh</th><th class="r">€ HT</th></tr>
  <tr><td>Heures pleines</td><td class="r">27 310</td><td class="r">28 102</td><td class="r">792</td><td class="r">125,14</td></tr>
  <tr><td>Heures creuses</td><td class="r">18 460</td><td class="r">18 952</td><td class="r">492</td><td class="r">63,31</td></tr>
  <tr><td><b>Total</b></td><td></td><td></td><td class="r"><b>1 284</b></td><td class="r">188,45</td></tr>
  </table><p>L'an dernier, vous aviez consommé 1 411 kWh sur la même période. Prochaine facture vers le 09/04/2026.</p></div></div><p class=s>Luméole SAS au capital de 4 200 000 € – RCS Rennes 900 417 226 – Document fictif.</p>
