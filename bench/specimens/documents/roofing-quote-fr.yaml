locale: fr_FR
form: pdf
fields:
  quote_number: {type: identifier, description: '', value: D2026-0143, also: {estimate_ref: '', numero_devis: ''}}
  quote_date: {type: date, description: '', value: '2026-04-03', also: {date: when the estimate was drawn up, date_devis: ''}}
  validity: {type: duration, description: How long the offer holds (Validité), value: P2M, also: {offer_valid_for: '', duree_validite: ''}}
  contractor: {type: organization, description: '', value: Couvertures Peyrelade SARL, also: {supplier_name: the firm making the offer, entreprise: ''}}
  siret: {type: identifier, description: Contractor's SIRET, value: 912 407 553 00018, also: {company_registration: establishment number of the supplier, numero_siret: ''}}
  client: {type: person-name, description: '', value: Odile Vasseneix, also: {customer_name: '', nom_client: ''}}
  site_address: {type: postal-address, description: '', value: '5 route du Moulin-Bas, 19190 Beynat', also: {work_location: where the work is to be done, adresse_chantier: ''}}
  subject: {type: text, description: (Objet), value: Réfection du versant nord en ardoise naturelle, also: {job_summary: one-line description of the work, objet: ''}}
  net_total: {type: money, description: Total before VAT and after discount, value: 8460, also: {totals_net: taxable amount, net_ht: ''}}
  vat_rate: {type: percent, description: '', value: 0.1, also: {tax_percent: '', taux_tva: ''}}
  total: {type: money, description: Including VAT, value: 9306, also: {totals_gross: '', total_ttc: ''}}
  deposit: {type: money, description: '', value: 2791.8, also: {down_payment: amount payable on signing, acompte: ''}}
  accepted_on: {type: date, description: '', value: null, also: {customer_signature_date: '', date_acceptation: ''}}
  lines: {type: rows, columns: {description: {type: text, description: ''}, quantity: {type: number, description: ''}, unit_price: {type: money, description: ''}, amount: {type: money, description: Line total before VAT}}, description: '', value: [{description: Échafaudage et protections, quantity: 1, unit_price: 950, amount: 950}, {description: Dépose de la couverture, quantity: 62, unit_price: 18, amount: 1116}, {description: Ardoise 32x22 posée au crochet, quantity: 62, unit_price: 96, amount: 5952}, {description: Gouttière zinc demi-ronde, quantity: 11, unit_price: 62, amount: 682}]}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:9pt DejaVu Sans}th{background:#345;color:#fff}.t td{border-inline:1px solid #345}.t{border:1px solid}</style>
  <div class=f><div><h2>Couvertures Peyrelade SARL</h2>ZA des Châtaigniers<br>19100 Brive<br>05 36 49 21 07</div><div class=r><h1>DEVIS</h1><table class=g>
  <tr><th>Numéro</th><th>Date</th><th>Code client</th><th>Validité</th></tr>
  <tr><td>D2026-0143</td><td>03/04/2026</td><td>CL0288</td><td>2 mois</td></tr>
  </table></div></div><div class="f e"><div><b>Chantier :</b><br>5 route du Moulin-Bas<br>19190 Beynat</div><div class=b style="border-radius:9px">Madame Odile Vasseneix<br>112 avenue des Tilleuls<br>87000 Limoges</div></div><p><u>Objet</u> : Réfection du versant nord en ardoise naturelle<br><i>Suite à notre visite du 27 mars. Durée estimée : 3 semaines.</i></p><table class=t>
  <tr><th>Désignation</th><th>U</th><th class="r">Qté</th><th class="r">P.U. HT</th><th class="r">Montant HT</th></tr>
  <tr><td>Échafaudage et protections</td><td>ft</td><td class="r">1,00</td><td class="r">950,00</td><td class="r">950,00</td></tr>
  <tr><td>Dépose de la couverture</td><td>m²</td><td class="r">62,00</td><td class="r">18,00</td><td class="r">1 116,00</td></tr>
  <tr><td>Ardoise 32x22 posée au crochet</td><td>m²</td><td class="r">62,00</td><td class="r">96,00</td><td class="r">5 952,00</td></tr>
  <tr><td>Gouttière zinc demi-ronde</td><td>ml</td><td class="r">11,00</td><td class="r">62,00</td><td class="r">682,00</td></tr>
  </table><div class=f><div>Acompte de 30 % à la signature, soit 2 791,80 €.<br>Solde à la réception des travaux.<div class=b style="height:22mm;margin-top:8px">Bon pour accord, le ...... / ...... / ..........<span class="k">Signature du client</span></div></div><table class=g>
  <tr><td>Total HT</td><td class="r">8 700,00 €</td></tr>
  <tr><td>Remise</td><td class="r">-240,00 €</td></tr>
  <tr><td>Net HT</td><td class="r">8 460,00 €</td></tr>
  <tr><td>TVA 10 %</td><td class="r">846,00 €</td></tr>
  <tr><th>Total TTC</th><th class="r">9 306,00 €</th></tr>
  </table></div><p class="s c">Capital 15 000 € - SIRET 912 407 553 00018 - APE 4391B - TVA FR38912407553<br>Décennale : Mutuelle du Causse, contrat 77-40912. Exemple fictif.</p>
