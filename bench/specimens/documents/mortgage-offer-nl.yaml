locale: nl_NL
form: pdf
fields:
  offer_number: {type: identifier, description: '', value: H-4471.902, also: {application_ref: '', offertenummer: ''}}
  lender: {type: organization, description: '', value: Waddenbank Hypotheken N.V., also: {bank: '', geldverstrekker: ''}}
  borrowers: {type: person-name, cardinality: many, description: '', value: [Sietske Hoogeboom, Ravi Ramdjiawan], also: {applicants: '', aanvragers: ''}}
  property: {type: postal-address, description: Address of the collateral, value: 'Kwelderlaan 35, 8862 ZT Harlingen', also: {security_address: the house being bought, onderpand: ''}}
  loan_amount: {type: money, description: Total, value: 348000, also: {principal: all parts together, hoofdsom: ''}}
  market_value: {type: money, description: '', value: 395000, also: {valuation: '', marktwaarde: ''}}
  part1_rate: {type: percent, description: Nominal interest of loan part 1, value: 0.0384, also: {interest_first_part: '', rente_leningdeel_1: ''}}
  part2_type: {type: text, description: Repayment type of part 2, value: Aflossingsvrij, also: {second_part_repayment_method: '', aflosvorm_leningdeel_2: ''}}
  part1_fixed_period: {type: duration, description: '', value: P10Y, also: {rate_lock_first_part: '', rentevaste_periode_deel_1: ''}}
  apr: {type: percent, description: '', value: 0.0402, also: {annual_percentage_rate: '', jaarlijks_kostenpercentage: ''}}
  monthly_payment: {type: money, description: 'Gross, in total', value: 1553.52, also: {instalment: '', bruto_maandlast: ''}}
  accept_by: {type: date, description: '', value: '2026-04-28', also: {reply_deadline: last day to return the signed offer, uiterste_acceptatiedatum: ''}}
  notary: {type: organization, description: '', value: null, also: {notary_office: '', notaris: ''}}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:9pt/1.35 DejaVu Sans Condensed}aside{float:right;width:38mm;font-size:7pt}main{margin-right:46mm}td,th{border-bottom:1px solid #9cc}</style>
  <aside><h2>waddenbank</h2>Postbus 990<br>8900 ZZ Leeuwarden<br>058 555 01 60<br><br><b>Datum</b><br>7 april 2026<br><br><b>Ons kenmerk</b><br>H-4471.902<br><br><b>Uw adviseur</b><br>Joris Tamminga<br>Kompas Advies</aside><main><p style="margin:18mm 0 10mm">Sietske Hoogeboom en Ravi Ramdjiawan<br>Turfkade 6-II<br>8801 ZA Franeker</p><h2>Uw hypotheekaanbod</h2><p>U koopt de woning aan de Kwelderlaan 35, 8862 ZT Harlingen voor € 389.500,-. De taxateur stelde de waarde vast op € 395.000,-. Wij lenen u hiervoor graag € 348.000,-.</p><table>
  <tr><th></th><th>Leningdeel 1</th><th>Leningdeel 2</th><th>Totaal</th></tr>
  <tr><td>Bedrag</td><td>€ 288.000,-</td><td>€ 60.000,-</td><td>€ 348.000,-</td></tr>
  <tr><td>Aflosvorm</td><td>Annuïteit</td><td>Aflossingsvrij</td><td></td></tr>
  <tr><td>Looptijd</td><td>30 jaar</td><td>25 jaar</td><td></td></tr>
  <tr><td>Rente staat vast</td><td>10 jaar</td><td>5 jaar</td><td></td></tr>
  <tr><td>Rente</td><td>3,84%</td><td>4,10%</td><td></td></tr>
  <tr><td>Bruto per maand</td><td>€ 1.348,52</td><td>€ 205,00</td><td>€ 1.553,52</td></tr>
  </table><p>Met alle kosten erbij is het jaarlijks kostenpercentage 4,02%. Elk jaar mag u 10% zonder vergoeding aflossen.</p><h3>Wat moet u doen?</h3><ol><li>Stuur dit aanbod uiterlijk 28 april 2026 getekend terug.<li>Laat ons weten welke notaris u kiest.<li>Teken de akte vóór 7 augustus 2026.</ol>Met vriendelijke groet,<br>Waddenbank Hypotheken N.V.<br><br>Marit Eekhof, hoofd Acceptatie<p class=s>Dit aanbod is fictief.</p></main>
