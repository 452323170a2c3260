locale: it_IT
form: pdf
fields:
  company: {type: organization, description: '', value: Pastificio Collerosso S.p.A., also: {entity_name: '', denominazione: ''}}
  rea_number: {type: identifier, description: (Numero REA), value: CH-199204, also: {chamber_of_commerce_no: '', numero_rea: ''}}
  year_end: {type: date, description: '', value: '2025-12-31', also: {balance_sheet_date: '', data_chiusura_esercizio: ''}}
  share_capital: {type: money, description: '', value: 500000, also: {paid_up_capital: '', capitale_sociale: ''}}
  total_assets: {type: money, description: Current year, value: 7418305, also: {balance_sheet_total: '', totale_attivo: ultimo esercizio}}
  cash: {type: money, description: Current year, value: 612940, also: {cash_and_equivalents: at the latest year end, disponibilita_liquide: ''}}
  equity: {type: money, description: '', value: 2904118, also: {net_worth: shareholders' funds at the latest year end, patrimonio_netto: ''}}
  revenue: {type: money, description: '', value: 9836410, also: {turnover: sales for the year reported, ricavi_vendite: ''}}
  prior_revenue: {type: money, description: Sales in the previous year, value: 9102776, also: {turnover_last_year: comparative figure, ricavi_esercizio_precedente: ''}}
  net_profit: {type: money, description: '', value: 318452, also: {result_after_tax: '', utile_esercizio: ''}}
  employees: {type: integer, description: Average headcount, value: 43, also: {staff_count: '', numero_medio_dipendenti: ''}}
  in_liquidation: {type: boolean, description: '', value: false, also: {being_wound_up: '', societa_in_liquidazione: ''}}
  main_activity: {type: text, description: In words, value: Produzione di paste alimentari, also: {industry: '', attivita_prevalente: ''}}
  auditor: {type: organization, description: '', value: null, also: {audit_firm: '', societa_di_revisione: ''}}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:8pt DejaVu Sans Condensed}h2{color:#037}th{background:#d6e2f3}.t tr:nth-child(even){background:#f3f6fb}td{border-bottom:1px solid #ccd}</style>
  <div class="f s"><span>v.2.14</span><span>Pastificio Collerosso S.p.A.</span></div><h1 class=c>Bilancio di esercizio al 31-12-2025</h1><table style="width:75%;margin:auto">
  <tr><th colspan="2">Dati anagrafici</th></tr>
  <tr><td>Sede in</td><td>Contrada Piane 61, 66015 Fara (CH)</td></tr>
  <tr><td>Codice Fiscale</td><td>02990410694</td></tr>
  <tr><td>Numero REA</td><td>CH-199204</td></tr>
  <tr><td>Capitale Sociale Euro</td><td>500.000 i.v.</td></tr>
  <tr><td>Settore di attività prevalente</td><td>107300 Produzione di paste alimentari</td></tr>
  <tr><td>Società in liquidazione</td><td>no</td></tr>
  <tr><td>Società con socio unico</td><td>sì</td></tr>
  <tr><td>Società capogruppo</td><td>Frentana Holding S.r.l.</td></tr>
  </table><h2>Stato patrimoniale</h2><table class=t>
  <tr><th></th><th class="r">31-12-2025</th><th class="r">31-12-2024</th></tr>
  <tr><td>B) Totale immobilizzazioni</td><td class="r">3.870.215</td><td class="r">3.655.090</td></tr>
  <tr><td>C) I - Rimanenze</td><td class="r">1.044.730</td><td class="r">987.312</td></tr>
  <tr><td>C) II - Crediti</td><td class="r">1.890.420</td><td class="r">1.712.655</td></tr>
  <tr><td>C) IV - Disponibilità liquide</td><td class="r">612.940</td><td class="r">448.107</td></tr>
  <tr><td><b>Totale attivo</b></td><td class="r">7.418.305</td><td class="r">6.803.164</td></tr>
  <tr><td>A) Totale patrimonio netto</td><td class="r">2.904.118</td><td class="r">2.585.666</td></tr>
  <tr><td>C) Trattamento di fine rapporto</td><td class="r">486.300</td><td class="r">451.920</td></tr>
  <tr><td>D) Debiti</td><td class="r">4.027.887</td><td class="r">3.765.578</td></tr>
  </table><h2>Conto economico</h2><table class=t>
  <tr><th></th><th class="r">31-12-2025</th><th class="r">31-12-2024</th></tr>
  <tr><td>1) ricavi delle vendite e delle prestazioni</td><td class="r">9.836.410</td><td class="r">9.102.776</td></tr>
  <tr><td>Totale costi della produzione</td><td class="r">9.301.268</td><td class="r">8.790.431</td></tr>
  <tr><td>Totale proventi e oneri finanziari</td><td class="r">(88.190)</td><td class="r">(94.502)</td></tr>
  <tr><td>Risultato prima delle imposte</td><td class="r">446.952</td><td class="r">217.843</td></tr>
  <tr><td>20) Imposte sul reddito</td><td class="r">128.500</td><td class="r">66.210</td></tr>
  <tr><td><b>21) Utile (perdita) dell'esercizio</b></td><td class="r">318.452</td><td class="r">151.633</td></tr>
  </table>Nell'anno la società ha occupato in media 43 dipendenti (39 nel 2024). Approvato dall'assemblea il 28 aprile 2026.<p class=s>Bilancio fittizio – Pag. 1 di 1</p>
