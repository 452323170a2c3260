locale: de_DE
form: pdf
fields:
  tax_number: {type: identifier, description: (Steuernummer), value: 57/318/40926, also: {file_reference: 'the taxpayer''s number at the tax office, not the personal ID', steuernummer: ''}}
  taxpayer_id: {type: identifier, description: Personal identification number, value: 48 201 937 556, also: {tin: '', identifikationsnummer: ''}}
  tax_office: {type: organization, description: '', value: Finanzamt Ellerbrück, also: {issuing_authority: '', finanzamt: erlassende Behörde}}
  taxpayer: {type: person-name, description: '', value: Tobias Wendehorst, also: {addressee_name: person assessed, steuerpflichtiger: ''}}
  tax_year: {type: integer, description: '', value: 2025, also: {assessment_period: the year the income relates to, veranlagungsjahr: ''}}
  notice_date: {type: date, description: Date of the notice, value: '2026-08-17', also: {issued: '', bescheiddatum: ''}}
  taxable_income: {type: money, description: (zu versteuerndes Einkommen), value: 51274, also: {tax_base: the income on which tax is calculated after all deductions, zvE: zu versteuerndes Einkommen}}
  income_tax_assessed: {type: money, description: '', value: 11146, also: {income_tax_total: tax determined for the year before crediting withholding, festgesetzte_einkommensteuer: ''}}
  church_tax_assessed: {type: money, description: Church tax set for the year, value: 1003.14, also: {church_tax: before credits, kirchensteuer: festgesetzt}}
  amount_due: {type: money, description: '', value: 802.24, also: {balance_payable: total still to be paid, nachzahlung: insgesamt}}
  due_date: {type: date, description: '', value: '2026-09-21', also: {pay_by: deadline for the back payment, faelligkeit: der Nachzahlung}}
  provisional: {type: boolean, description: Whether the assessment is partly provisional, value: true, also: {is_preliminary: '', vorlaeufig: ''}}
  late_filing_surcharge: {type: money, description: '', value: null, also: {penalty: surcharge for filing late, verspaetungszuschlag: ''}}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:8.5pt DejaVu Sans Mono}</style>
  <div class=f><div><b>Finanzamt Ellerbrück</b><br>IdNr. 48 201 937 556<br>Steuernummer 57/318/40926<br><span class=s>(Bitte bei Rückfragen angeben)</span></div><div>29399 Ellerbrück<br>Amtshof 2<br>Tel. 05899 404-218<br>Zi.Nr.: 114</div><div>17.08.2026</div></div>
  <div class=f style="margin:12mm 0"><div>Herrn<br>Tobias Wendehorst<br>Im Erlenbruch 8a<br>29399 Ellerbrück</div><div class=c><h2>Bescheid für 2025</h2>über<br>Einkommensteuer, Solidaritätszuschlag<br>und Kirchensteuer</div></div>
  <h3>Festsetzung</h3>Der Bescheid ist nach § 165 AO teilweise vorläufig.<table class=g>
  <tr><th></th><th class="r">Einkommensteuer<br>€</th><th class="r">Solidaritäts-<br>zuschlag €</th><th class="r">Kirchensteuer<br>€</th><th class="r">Insgesamt<br>€</th></tr>
  <tr><td>Festgesetzt werden</td><td class="r">11.146,00</td><td class="r">0,00</td><td class="r">1.003,14</td><td class="r">12.149,14</td></tr>
  <tr><td>ab Steuerabzug vom Lohn</td><td class="r">10.410,00</td><td class="r">0,00</td><td class="r">936,90</td><td class="r">11.346,90</td></tr>
  <tr><td>verbleibende Steuer</td><td class="r">736,00</td><td class="r">0,00</td><td class="r">66,24</td><td class="r">802,24</td></tr>
  <tr><td>bereits getilgt</td><td class="r">0,00</td><td class="r">0,00</td><td class="r">0,00</td><td class="r">0,00</td></tr>
  <tr><td>mithin sind zu wenig entrichtet</td><td class="r">736,00</td><td class="r">0,00</td><td class="r">66,24</td><td class="r"><b>802,24</b></td></tr>
  </table>Bitte zahlen Sie spätestens am 21.09.2026.<h3>Besteuerungsgrundlagen</h3><table style="width:85%">
  <tr><td>Bruttoarbeitslohn . . . . . . . . . . .</td><td class="r">61.880</td><td></td></tr>
  <tr><td>ab Werbungskosten . . . . . . . . . . .</td><td class="r">2.314</td><td class="r">59.566</td></tr>
  <tr><td>Einkünfte aus Vermietung . . . . . . .</td><td></td><td class="r">3.905</td></tr>
  <tr><td>Gesamtbetrag der Einkünfte . . . . . .</td><td></td><td class="r">63.471</td></tr>
  <tr><td>ab Vorsorgeaufwendungen . . . . . . . .</td><td class="r">11.260</td><td></td></tr>
  <tr><td>ab gezahlte Kirchensteuer . . . . . . .</td><td class="r">937</td><td class="r">12.197</td></tr>
  <tr><td><b>Einkommen / zu versteuerndes Einkommen</b></td><td></td><td class="r">51.274</td></tr>
  </table><h3>Erläuterungen</h3>Ihre Erklärung ging am 02.06.2026 ein. Die Fahrten wurden an 204 Tagen anerkannt. Die nächste Vorauszahlung von 184 € wird am 10.12.2026 fällig. Einspruch können Sie binnen eines Monats einlegen.<p class=s>Finanzkasse: IBAN DE07 2509 9900 0025 0015 11 · Dieser Bescheid ist frei erfunden.</p>
