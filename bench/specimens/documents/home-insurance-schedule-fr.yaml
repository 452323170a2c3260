locale: fr_BE
form: pdf
fields:
  policy_number: {type: identifier, description: (Police n°), value: 720.418.663, also: {contract_id: '', numero_de_police: ''}}
  insurer: {type: organization, description: '', value: Ardenna Assurances SA, also: {underwriter: 'company carrying the risk, not the broker', assureur: ''}}
  broker: {type: organization, description: '', value: Bureau Lhoest & Fils SRL, also: {intermediary_name: '', courtier: ''}}
  broker_phone: {type: phone, description: '', value: 081 55 50 34, also: {intermediary_tel: '', telephone_courtier: ''}}
  policyholder: {type: person-name, description: '', value: Quentin Delbrassine, also: {insured_name: '', preneur: preneur d'assurance}}
  risk_address: {type: postal-address, description: '', value: 'Rue du Tienne 46, 5020 Vedrin', also: {insured_property: address of the house covered, situation_du_risque: ''}}
  effective_date: {type: date, description: '', value: '2026-06-01', also: {cover_start: '', prise_effet: ''}}
  occupancy: {type: choice, choices: [owner, tenant], description: '', value: owner, also: {insured_capacity: owns or rents, qualite: ''}}
  building_sum_insured: {type: money, description: '', value: 342000, also: {dwelling_limit: '', capital_batiment: ''}}
  building_deductible: {type: money, description: Excess for the building, value: 315.2, also: {dwelling_excess: '', franchise_batiment: ''}}
  annual_premium: {type: money, description: With taxes, value: 648.44, also: {total_yearly_cost: '', prime_annuelle_totale: ''}}
  theft_cover: {type: boolean, description: 'Is theft covered?', value: false, also: {has_burglary_option: '', garantie_vol: ''}}
  payment_frequency: {type: text, description: (Fractionnement), value: trimestriel, also: {instalment_plan: as printed, fractionnement: ''}}
  mortgagee: {type: organization, description: '', value: null, also: {lender: bank with an interest in the property, creancier_hypothecaire: ''}}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:8.5pt DejaVu Sans}h3{border-bottom:1px solid #626;color:#626}.l td:first-child{width:48mm;color:#555}</style>
  <div class=f><h1>ardenna</h1><div class=r><b>Conditions particulières</b><br>Habitation Sérénité<br>Police n° 720.418.663</div></div><div class="f e"><div><h3>Preneur d'assurance</h3>Quentin Delbrassine<br>Avenue des Sorbiers 9 bte 3<br>5000 Namur<br>Tél. 0470 55 50 81</div><div><h3>Votre courtier</h3>Bureau Lhoest &amp; Fils SRL<br>Place du Tilleul 2<br>5030 Gembloux<br>Tél. 081 55 50 34</div></div><h3>Votre contrat</h3><table class=l>
  <tr><td>Prise d'effet</td><td>01/06/2026 à 0 h</td><td>Échéance annuelle</td><td>1er juin</td></tr>
  <tr><td>Remplace la police</td><td>720.377.105</td><td>Fractionnement</td><td>trimestriel</td></tr>
  <tr><td>Situation du risque</td><td colspan="3">Rue du Tienne 46, 5020 Vedrin</td></tr>
  <tr><td>Vous êtes</td><td colspan="3">☒ propriétaire occupant &nbsp; ☐ locataire</td></tr>
  <tr><td>Créancier hypothécaire</td><td>néant</td></tr>
  </table><h3>Garanties</h3><table class=g>
  <tr><th></th><th class="r">Capital assuré</th><th class="r">Franchise</th><th class="r">Prime nette</th></tr>
  <tr><td>Bâtiment</td><td class="r">342.000,00</td><td class="r">315,20</td><td class="r">438,10</td></tr>
  <tr><td>Contenu</td><td class="r">68.500,00</td><td class="r">250,00</td><td class="r">97,61</td></tr>
  <tr><td>Protection juridique</td><td class="r">25.000,00</td><td class="r">-</td><td class="r">24,50</td></tr>
  <tr><td>Vol</td><td colspan="3">non souscrit</td></tr>
  </table><p>La prime annuelle s'élève à 560,21 EUR, majorée de 88,23 EUR de taxes, soit un total de <b>648,44 EUR</b>. Le premier versement de 162,11 EUR est attendu pour le 15/06/2026.</p><p>Le preneur déclare un seul sinistre en cinq ans (tempête, 18/02/2022, 2.140 EUR).</p><p>Fait à Liège, le 19 mai 2026.</p><div class=f><i>Le preneur</i><span><i>Pour la compagnie</i><br>Hélène Warnotte</span></div><p class=s>Ardenna Assurances SA, quai des Bateliers 80, 4020 Liège – BCE 0799.412.058 – Sinistres 24h/24 : 04 555 05 05 – Document fictif</p>
