locale: de_DE
form: pdf
fields:
  employee_name: {type: person-name, description: Name of the employee, value: Marlene Oberkötter, also: {worker: '', arbeitnehmer: Vor- und Nachname}}
  employer: {type: organization, description: '', value: Tannhoff Fördertechnik GmbH, also: {company_name: the company that pays the salary, arbeitgeber: ''}}
  personnel_number: {type: identifier, description: Personnel number (Pers.-Nr.), value: '00417', also: {employeeId: '', personalnummer: ''}}
  pay_period: {type: text, description: 'Month and year being paid, as printed', value: Oktober 2026, also: {payroll_month: '', abrechnungsmonat: Monat und Jahr}}
  entry_date: {type: date, description: Start of employment (Eintritt), value: '2019-04-01', also: {hired_on: '', eintrittsdatum: ''}}
  leaving_date: {type: date, description: '', value: null, also: {termination_date: when the employment ended, austritt: Austrittsdatum}}
  tax_class: {type: text, description: Wage tax class (StKl), value: '4', also: {tax_bracket: '', steuerklasse: ''}}
  health_insurer: {type: text, description: '', value: BKK Weserbogen, also: {health_fund: statutory health insurance fund of the employee, krankenkasse: ''}}
  gross_pay: {type: money, description: Total gross for the month, value: 4386.5, also: {totals_gross: 'gross earnings of this period, not year to date', gesamt_brutto: ''}}
  wage_tax: {type: money, description: Income tax withheld this month, value: 612.41, also: {tax_withheld_current: '', lohnsteuer: im laufenden Monat}}
  wage_tax_ytd: {type: money, description: 'Wage tax, year to date', value: 5981.2, also: {cumulative_income_tax: '', lohnsteuer_jahr: aufgelaufener Jahreswert}}
  pension_contribution: {type: money, description: Employee's pension insurance for the month (RV-Beitrag), value: 407.94, also: {pension_employee: monthly, rentenversicherung: Arbeitnehmeranteil im Monat}}
  payout: {type: money, description: The amount transferred to the bank account, value: 2784.2, also: {take_home_pay: after all deductions, auszahlungsbetrag: ''}}
  remaining_leave: {type: number, description: Days of holiday left, value: 7.5, also: {vacation_balance: '', resturlaub: in Tagen}}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:8pt DejaVu Sans Mono}.k,th{font:6pt DejaVu Sans}th{background:#e4e4e4}</style>
  <div class=f><b>Abrechnung der Brutto/Netto-Bezüge für Oktober 2026</b><span>27.10.2026 Blatt 1</span></div><table class=g>
  <tr><td><span class="k">Pers.-Nr.</span>00417</td><td><span class="k">Geburtsdatum</span>14.06.88</td><td><span class="k">StKl</span>4</td><td><span class="k">Faktor</span></td><td><span class="k">Ki.Frbtr.</span>1,0</td><td><span class="k">Konfession</span>--</td><td><span class="k">Eintritt</span>01.04.19</td><td><span class="k">Austritt</span></td></tr>
  <tr><td colspan="2"><span class="k">SV-Nummer</span>13140688O512</td><td colspan="3"><span class="k">Krankenkasse</span>BKK Weserbogen</td><td><span class="k">KK %</span>17,10</td><td><span class="k">PGRS</span>101</td><td><span class="k">BGRS</span>1111</td></tr>
  </table><div class=f><div><u class=s>Tannhoff Fördertechnik GmbH*Am Gleisbogen 4*32429 Minden</u><br><br>Frau<br>Marlene Oberkötter<br>Kiebitzkamp 19<br>32457 Porta Westfalica</div><table class=g>
  <tr><th>Url. VJ</th><th>Url. Anspr.</th><th>Url. gen.</th><th>Resturlaub</th></tr>
  <tr><td>2,00</td><td>30,00</td><td>24,50</td><td>7,50</td></tr>
  </table></div><table>
  <tr><th>Lohnart</th><th>Bezeichnung</th><th class="r">Menge</th><th class="r">Faktor</th><th>St</th><th>SV</th><th class="r">Betrag</th></tr>
  <tr><td>2000</td><td>Gehalt</td><td></td><td></td><td>L</td><td>L</td><td class="r">4.120,00</td></tr>
  <tr><td>1300</td><td>Mehrarbeit</td><td class="r">8,00</td><td class="r">30,00</td><td>L</td><td>L</td><td class="r">240,00</td></tr>
  <tr><td>3100</td><td>AG-Anteil VWL</td><td></td><td></td><td>L</td><td>L</td><td class="r">26,50</td></tr>
  <tr><td colspan="6"></td><td class="r"><span class="k">Gesamt-Brutto</span><b>4.386,50</b></td></tr>
  </table><table class=g>
  <tr><th>Steuer-Brutto</th><th>Lohnsteuer</th><th>Kirchensteuer</th><th>SolZ</th><th class="r">Steuerrechtliche Abzüge</th></tr>
  <tr><td>4.386,50</td><td>612,41</td><td></td><td></td><td class="r">612,41</td></tr>
  </table><table class=g>
  <tr><th>KV-Beitrag</th><th>RV-Beitrag</th><th>AV-Beitrag</th><th>PV-Beitrag</th><th class="r">SV-rechtliche Abzüge</th></tr>
  <tr><td>375,05</td><td>407,94</td><td>57,02</td><td>78,96</td><td class="r">918,97</td></tr>
  <tr><td colspan="4"></td><td class="r"><span class="k">Netto-Verdienst</span>2.855,12</td></tr>
  </table><div class="f e"><table>
  <tr><th colspan="2">Verdienstbescheinigung (Jahreswerte)</th></tr>
  <tr><td>Gesamt-Brutto</td><td class="r">42.905,00</td></tr>
  <tr><td>Lohnsteuer</td><td class="r">5.981,20</td></tr>
  <tr><td>KV-Beitrag</td><td class="r">3.668,38</td></tr>
  <tr><td>RV-Beitrag</td><td class="r">3.990,17</td></tr>
  </table><table>
  <tr><th colspan="2">Netto-Bezüge/Netto-Abzüge</th></tr>
  <tr><td>9840 Vermögensbildung</td><td class="r">40,00-</td></tr>
  <tr><td>9012 Kantine</td><td class="r">30,92-</td></tr>
  </table></div><table class=g>
  <tr><td><span class="k">Bank</span>Landkasse Wiehen</td><td><span class="k">Konto</span>DE41 4909 9900 0071 2288 03</td><td class="r"><span class="k">SV-AG-Anteil</span>918,97</td><td class="r"><span class="k">Auszahlungsbetrag</span><b>2.784,20</b></td></tr>
  </table><p class=s>L = laufender Bezug, S = sonstiger Bezug. Bitte sorgfältig aufbewahren. Fiktives Muster.</p>
