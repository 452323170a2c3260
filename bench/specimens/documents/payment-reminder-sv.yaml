locale: sv_SE
form: pdf
fields:
  invoice_number: {type: identifier, description: The overdue invoice, value: '70418', also: {original_invoice_no: '', fakturanummer: ''}}
  reminder_date: {type: date, description: '', value: '2026-03-16', also: {letter_date: '', paminnelsedatum: ''}}
  original_due_date: {type: date, description: '', value: '2026-02-27', also: {overdue_since: when the invoice fell due, ursprunglig_forfallodag: ''}}
  pay_by: {type: date, description: New deadline, value: '2026-03-26', also: {new_due_date: '', betalas_senast: ''}}
  creditor: {type: organization, description: '', value: Norrsken Värme & Kyla AB, also: {sender: '', avsandare: ''}}
  debtor: {type: person-name, description: '', value: Majken Öhrvall, also: {customer_name: '', kund: ''}}
  outstanding_principal: {type: money, description: Unpaid part of the invoice, value: 4375, also: {remaining_balance: before fees and interest, kvarstaende_belopp: ''}}
  reminder_fee: {type: money, description: '', value: 60, also: {dunning_charge: '', paminnelseavgift: ''}}
  total_due: {type: money, description: (Att betala), value: 4455, also: {amount_payable: '', att_betala: ''}}
  payment_reference: {type: identifier, description: (OCR), value: '7041800231759', also: {remittance_ref: '', ocr_nummer: ''}}
  bankgiro: {type: identifier, description: '', value: 5990-4127, also: {payee_account: '', bankgironummer: ''}}
  invoice_subject: {type: text, description: What the invoice was for, value: Service av bergvärmepump, also: {concerning: '', avser: ''}}
  your_reference: {type: text, description: (Er referens), value: null, also: {buyer_reference: '', er_referens: ''}}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:9pt DejaVu Sans}th{border-bottom:1px solid}.m{font-family:DejaVu Sans Mono}</style>
  <div class="f e"><h2>Norrsken Värme &amp; Kyla AB</h2><div><h1>Påminnelse</h1><table class=g>
  <tr><td><span class="k">Datum</span>2026-03-16</td><td><span class="k">Kundnr</span>2317</td><td><span class="k">Sida</span>1 (1)</td></tr>
  </table></div></div><div class="f e" style="margin:9mm 0"><table>
  <tr><td>Er referens</td><td></td></tr>
  <tr><td>Vår referens</td><td>Pontus Hedlöf</td></tr>
  <tr><td>Dröjsmålsränta</td><td>10,00 %</td></tr>
  </table><div>Majken Öhrvall<br>Tjädergränd 14<br>931 99 Skellefteå</div></div><p>Vi saknar full betalning för fakturan nedan, som avser: Service av bergvärmepump. Inbetalningar till och med 2026-03-13 är medräknade.</p><table>
  <tr><th>Fakt.nr</th><th>Fakt.datum</th><th>Förfallodag</th><th class="r">Belopp</th><th class="r">Betalt</th><th class="r">Kvar</th></tr>
  <tr><td>70418</td><td>2026-01-28</td><td>2026-02-27</td><td class="r">6 375,00</td><td class="r">2 000,00</td><td class="r">4 375,00</td></tr>
  <tr><td colspan="5">Påminnelseavgift</td><td class="r">60,00</td></tr>
  <tr><td colspan="5">Ränta 17 dagar</td><td class="r">20,38</td></tr>
  <tr><td colspan="5">Öresavrundning</td><td class="r">-0,38</td></tr>
  </table><p>Pengarna ska vara hos oss senast den 26 mars 2026. Därefter går ärendet till inkasso, vilket kostar ytterligare 180 kr.</p><div class="f s" style="border-top:1px solid;margin-top:35mm"><div><b>Adress</b><br>Verkstadsslingan 3<br>931 98 Skellefteå</div><div><b>Telefon</b><br>0910-55 50 12</div><div><b>Org.nr</b><br>559904-1182<br>Godkänd för F-skatt</div><div>Fiktivt exempel</div></div><div style="background:#fdf3d0;padding:6px"><b>INBETALNING/GIRERING AVI</b><table class="g m">
  <tr><td><span class="k">OCR</span>7041800231759</td><td><span class="k">Att betala</span>4 455,00 kr</td><td><span class="k">Till bankgiro</span>5990-4127</td></tr>
  </table></div>
