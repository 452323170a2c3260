locale: it_IT
form: pdf
fields:
  invoice_number: {type: identifier, description: '', value: 48/2026, also: {document_no: '', numero_parcella: ''}}
  invoice_date: {type: date, description: '', value: '2026-07-07', also: {issued: '', data_documento: ''}}
  professional: {type: person-name, description: 'Who issues the invoice, without title', value: Ludovica Sartirana, also: {supplier_name: '', prestatore: ''}}
  supplier_vat: {type: identifier, description: (P. IVA) of the issuer, value: 04991720162, also: {seller_tax_id: VAT number, partita_iva_prestatore: ''}}
  client: {type: organization, description: '', value: Oleificio Brembana S.r.l., also: {bill_to: '', committente: ''}}
  recipient_code: {type: identifier, description: E-invoicing code (Cod. SDI), value: K7RT2XA, also: {routing_code: '', codice_destinatario: ''}}
  fees: {type: money, description: Total fees before contribution and VAT, value: 3200, also: {professional_fees: '', totale_onorari: ''}}
  vat_amount: {type: money, description: '', value: 732.16, also: {tax: value added tax, importo_iva: ''}}
  withholding_rate: {type: percent, description: '', value: 0.2, also: {tax_withheld_percent: '', aliquota_ritenuta: ''}}
  invoice_total: {type: money, description: (Totale documento), value: 4156.16, also: {gross_total: before withholding, totale_fattura: ''}}
  net_payable: {type: money, description: '', value: 3516.16, also: {amount_to_transfer: what the client actually pays, netto_a_pagare: ''}}
  payment_terms: {type: text, description: '', value: Bonifico 30 gg d.f.f.m., also: {terms: 'method and period, as printed', modalita_pagamento: ''}}
  tender_code: {type: identifier, description: (CIG), value: null, also: {procurement_id: '', cig: ''}}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:9pt DejaVu Serif}.t td{border-bottom:1px dotted}</style>
  <div class=c><h2 style="letter-spacing:2px">Arch. Ludovica Sartirana</h2><span class=s>Via dei Cardatori 18 – 24122 Bergamo – tel. 035 555 0147<br>C.F. SRTLVC79D52A794Q – P. IVA 04991720162</span></div><div style="margin:12mm 0 8mm 105mm">Spett.le<br><b>Oleificio Brembana S.r.l.</b><br>Via al Maglio 3<br>24019 Zogno (BG)<br>P. IVA 03990840161<br>Cod. SDI K7RT2XA</div><b>Parcella n. 48/2026</b> del 7 luglio 2026<br>Rif. proforma n. 31 del 12/06/2026 – CIG: non previsto<p>Oggetto: ampliamento del magazzino, incarico del 09/02/2026.</p><table>
  <tr><td>– Rilievo e restituzione grafica</td><td class="r">€ 850,00</td></tr>
  <tr><td>– Progetto definitivo e pratica edilizia</td><td class="r">€ 2.350,00</td></tr>
  </table><table class=t style="width:58%;margin-left:auto">
  <tr><td>Totale onorari</td><td class="r">€ 3.200,00</td></tr>
  <tr><td>Contributo integrativo 4%</td><td class="r">€ 128,00</td></tr>
  <tr><td>Imponibile</td><td class="r">€ 3.328,00</td></tr>
  <tr><td>IVA 22%</td><td class="r">€ 732,16</td></tr>
  <tr><td>Anticipazioni escl. art. 15</td><td class="r">€ 96,00</td></tr>
  <tr><td>Totale documento</td><td class="r">€ 4.156,16</td></tr>
  <tr><td>Ritenuta d'acconto 20% su € 3.200,00</td><td class="r">- € 640,00</td></tr>
  <tr><td><b>Netto a pagare</b></td><td class="r"><b>€ 3.516,16</b></td></tr>
  </table><table class=g>
  <tr><td><span class="k">PAGAMENTO</span>Bonifico 30 gg d.f.f.m.</td><td><span class="k">SCADENZA</span>31/08/2026</td><td><span class="k">IBAN</span>IT44 K099 9911 1000 0000 0418 273</td></tr>
  </table><p class=s>Copia di cortesia priva di valore fiscale. Documento fittizio.</p>
