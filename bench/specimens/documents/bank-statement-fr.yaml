locale: fr_FR
form: pdf
fields:
  bank: {type: organization, description: '', value: Banque des Trois Vallées, also: {institution_name: '', banque: ''}}
  account_holder: {type: person-name, description: '', value: Idriss Benhaloum, also: {customer: '', titulaire: ''}}
  iban: {type: identifier, description: '', value: FR76 1999 8004 1200 0417 8820 356, also: {account_iban: '', iban_compte: ''}}
  account_type: {type: text, description: '', value: Compte courant Essentiel, also: {product_name: '', type_de_compte: ''}}
  statement_number: {type: integer, description: '', value: 9, also: {sequence_no: running number of the statement, numero_releve: ''}}
  period_end: {type: date, description: '', value: '2026-09-30', also: {closing_date: '', date_arrete: ''}}
  opening_balance: {type: money, description: (Ancien solde), value: 1204.17, also: {balance_brought_forward: '', solde_initial: ''}}
  closing_balance: {type: money, description: '', value: 2318.44, also: {ending_balance: of the current account, nouveau_solde: ''}}
  total_debits: {type: money, description: '', value: 1081.33, also: {money_out: sum of withdrawals, total_debit: ''}}
  total_credits: {type: money, description: '', value: 2195.6, also: {money_in: '', total_credit: ''}}
  overdraft_limit: {type: money, description: '', value: 600, also: {authorised_overdraft: '', decouvert_autorise: ''}}
  adviser: {type: person-name, description: '', value: Solène Marquiset, also: {relationship_manager: '', conseiller: ''}}
  interest_charged: {type: money, description: Overdraft interest for the period, value: null, also: {debit_interest: '', agios: ''}}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:8pt DejaVu Sans Condensed}.t td{border-inline:1px solid #999}th{background:#cfe0dc}</style>
  <div class=f><h1>Banque des Trois Vallées</h1><div class=r><h2>RELEVÉ DE COMPTE N° 9</h2>du 1er au 30 septembre 2026 – page 1/1</div></div><div class="f e"><div><b>Votre agence</b> Albertville Centre<br>3 cours du Beffroi<br><b>Votre conseillère</b> Solène Marquiset<br>04 65 71 20 44</div><div style="padding:9mm">M. Idriss Benhaloum<br>28 montée des Lauzes<br>73200 Albertville</div></div><h3>Compte courant Essentiel n° 00041788203</h3>IBAN FR76 1999 8004 1200 0417 8820 356 &nbsp; BIC BTVAFR2C<table class=t>
  <tr><th>Date</th><th>Nature de l'opération</th><th>Valeur</th><th class="r">Débit</th><th class="r">Crédit</th></tr>
  <tr><td></td><td><b>ANCIEN SOLDE CRÉDITEUR AU 31.08.2026</b></td><td></td><td></td><td class="r"><b>1 204,17</b></td></tr>
  <tr><td>02.09</td><td>PRLV SEPA SCI LES AROLLES<br><span class=s>LOYER 09/26 RUM 77120-A</span></td><td>02.09.26</td><td class="r">720,00</td><td></td></tr>
  <tr><td>07.09</td><td>CB MARCHE DU PONT 05/09</td><td>07.09.26</td><td class="r">86,43</td><td></td></tr>
  <tr><td>11.09</td><td>VIR CAISSE SANTE REMB</td><td>11.09.26</td><td></td><td class="r">41,50</td></tr>
  <tr><td>15.09</td><td>RETRAIT DAB UGINE</td><td>15.09.26</td><td class="r">120,00</td><td></td></tr>
  <tr><td>21.09</td><td>CHEQUE 4410287</td><td>20.09.26</td><td class="r">148,00</td><td></td></tr>
  <tr><td>28.09</td><td>VIR SALAIRE ALPIMECA</td><td>28.09.26</td><td></td><td class="r">2 154,10</td></tr>
  <tr><td>30.09</td><td>COTISATION ESSENTIEL</td><td>30.09.26</td><td class="r">6,90</td><td></td></tr>
  <tr><th colspan="3">Total des opérations</th><th class="r">1 081,33</th><th class="r">2 195,60</th></tr>
  <tr><th colspan="3">NOUVEAU SOLDE CRÉDITEUR AU 30.09.2026</th><th></th><th class="r">2 318,44</th></tr>
  </table><div class="f e"><div class=b>Vous disposez d'un découvert autorisé de 600,00 € au taux de 14,20 %. Frais du mois : 6,90 €.</div><div class=b><b>Votre épargne</b><br>Livret n° 00041788460 : solde 7 450,22 €</div></div><p class=s>Sous réserve des opérations en cours. Opposition carte : 09 72 55 50 00. Relevé fictif.</p>
