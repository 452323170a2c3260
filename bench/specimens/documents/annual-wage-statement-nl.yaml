locale: nl_NL
form: pdf
fields:
  tax_year: {type: integer, description: '', value: 2025, also: {year: '', jaar: ''}}
  employee: {type: person-name, description: '', value: F.J. Oudekerk, also: {recipient_name: '', werknemer: ''}}
  citizen_number: {type: identifier, description: (BSN), value: '999904127', also: {employee_tax_id: '', burgerservicenummer: ''}}
  employer: {type: organization, description: '', value: Kwekerij De Zilverspar B.V., also: {payer_name: '', werkgever: ''}}
  employer_address: {type: postal-address, description: '', value: 'Veenderij 112, 2771 ZX Boskoop', also: {payer_address: '', adres_werkgever: ''}}
  payroll_tax_number: {type: identifier, description: '', value: 8599.04.712.L01, also: {employer_tax_ref: '', loonheffingennummer: ''}}
  employed_from: {type: date, description: '', value: '2025-02-17', also: {period_start: '', datum_in_dienst: ''}}
  taxable_wage: {type: money, description: (Loon voor de loonheffing), value: 38417, also: {annual_gross: wage subject to tax, fiscaal_loon: ''}}
  tax_withheld: {type: money, description: '', value: 6904, also: {wage_tax_deducted: '', ingehouden_loonheffing: ''}}
  labour_credit: {type: money, description: Employed person's tax credit applied, value: 5388, also: {earned_income_credit: '', arbeidskorting: ''}}
  employer_health_levy: {type: money, description: '', value: 2501, also: {health_insurance_employer: '', werkgeversheffing_zvw: ''}}
  tax_credit_applied: {type: boolean, description: '', value: true, also: {payroll_credit_used: '', loonheffingskorting: ''}}
  company_car_benefit: {type: money, description: '', value: null, also: {car_benefit_in_kind: '', bijtelling_auto: ''}}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:8.5pt DejaVu Sans}.b{border-color:#f80}h3{color:#d60}</style>
  <div class=f><h1>Jaaropgaaf 2025</h1><span class=s>Aangemaakt 19-01-2026<br>door Salarisbureau Telraam</span></div><div class="f e"><div class=b><h3>Werknemer</h3><table>
  <tr><td>Naam</td><td>F.J. Oudekerk</td></tr>
  <tr><td>Adres</td><td>Rietzanger 8<br>2411 ZP Bodegraven</td></tr>
  <tr><td>Geb.datum</td><td>23-04-1993</td></tr>
  <tr><td>BSN</td><td>999904127</td></tr>
  <tr><td>Pers.nr.</td><td>1064</td></tr>
  </table></div><div class=b><h3>Inhoudingsplichtige</h3><table>
  <tr><td>Naam</td><td>Kwekerij De Zilverspar B.V.</td></tr>
  <tr><td>Adres</td><td>Veenderij 112<br>2771 ZX Boskoop</td></tr>
  <tr><td>Lh-nr.</td><td>8599.04.712.L01</td></tr>
  <tr><td>KvK</td><td>69904188</td></tr>
  </table></div></div><table class=g>
  <tr><td><span class="k">Tijdvak</span>17-02-2025 t/m 31-12-2025</td><td><span class="k">Loonheffingskorting</span>Ja, vanaf 01-03-2025</td><td><span class="k">Tabel</span>Wit / maand</td></tr>
  </table><table class=g>
  <tr><td>Loon voor de<br>loonheffing</td><td>Ingehouden loonbelasting/<br>premie volksverz.</td><td>Verrekende<br>arbeidskorting</td><td>Bijtelling<br>auto</td></tr>
  <tr><td class="r"><b>38.417</b></td><td class="r"><b>6.904</b></td><td class="r"><b>5.388</b></td><td class="r">n.v.t.</td></tr>
  </table><h3>Ter informatie</h3><table style="width:65%">
  <tr><td>Werkgeversheffing Zvw</td><td>€</td><td class="r">2.501</td></tr>
  <tr><td>Premies werknemersverzekeringen</td><td>€</td><td class="r">3.962</td></tr>
  <tr><td>Onbelaste reiskostenvergoeding</td><td>€</td><td class="r">1.118</td></tr>
  <tr><td>Pensioenpremie werknemersdeel</td><td>€</td><td class="r">1.745</td></tr>
  </table><p>Bewaar dit overzicht voor uw aangifte. U krijgt het maar één keer.</p><p class=s>Fictief voorbeeld.</p>
