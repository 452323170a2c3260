locale: es_ES
form: pdf
fields:
  credit_note_number: {type: identifier, description: '', value: R-26/0037, also: {document_number: number of this corrective invoice, numero_rectificativa: ''}}
  issue_date: {type: date, description: '', value: '2026-05-18', also: {credit_date: '', fecha_expedicion: ''}}
  original_invoice: {type: identifier, description: (Factura rectificada), value: A-26/1184, also: {related_invoice_no: the invoice being corrected, factura_original: ''}}
  original_invoice_date: {type: date, description: '', value: '2026-04-29', also: {related_invoice_date: '', fecha_factura_rectificada: ''}}
  issuer: {type: organization, description: '', value: 'Cerámicas Valdelosa, S.L.', also: {seller_name: '', emisor: razón social}}
  issuer_tax_id: {type: identifier, description: '', value: B12994071, also: {seller_vat: '', cif_emisor: ''}}
  customer: {type: organization, description: '', value: 'Reformas Itziar Goñi, S.L.U.', also: {buyer_name: '', cliente: ''}}
  customer_tax_id: {type: identifier, description: (N.I.F.), value: B71990428, also: {buyer_vat: '', nif_cliente: ''}}
  reason: {type: text, description: '', value: Devolución de material con tono distinto al pedido, also: {credit_reason: why the credit is given, motivo: ''}}
  taxable_base: {type: money, description: With its sign, value: -684, also: {net_amount: 'after discount, signed as printed', base_imponible: ''}}
  vat_rate: {type: percent, description: '', value: 0.21, also: {tax_rate: '', tipo_iva: ''}}
  total: {type: money, description: With its sign, value: -827.64, also: {grand_total: signed as printed, total_factura: ''}}
  equivalence_surcharge_rate: {type: percent, description: (% R.E.), value: null, also: {retail_surcharge: '', recargo_equivalencia: ''}}
  lines: {type: rows, columns: {code: {type: identifier, description: ''}, description: {type: text, description: ''}, amount: {type: money, description: ''}}, description: '', value: [{code: PG6060, description: Porcelánico Bruma 60x60, amount: -648.0}, {code: RD0860, description: Rodapié Bruma 8x60, amount: -72.0}]}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:8.5pt DejaVu Sans}th{background:#eadfc8;font-size:7pt}</style>
  <div class="f e"><div><h2>Cerámicas Valdelosa, S.L.</h2>Pol. Ind. El Tejar, nave 14<br>12110 L'Alcora (Castellón)<br>Tfno. 964 555 018</div><div class=b style="margin-top:14mm">Reformas Itziar Goñi, S.L.U.<br>C/ Río Salado, 7 bajo<br>31006 Pamplona<br>NAVARRA</div></div><h2>FACTURA RECTIFICATIVA</h2><table class=g>
  <tr><th>NÚMERO</th><th>FECHA</th><th>CÓD. CLIENTE</th><th>N.I.F.</th><th>AGENTE</th><th>HOJA</th></tr>
  <tr><td>R-26/0037</td><td>18/05/26</td><td>430.0912</td><td>B71990428</td><td>04 Sergi</td><td>1</td></tr>
  </table>Rectifica a la factura A-26/1184 de fecha 29/04/26 (importe 3.412,20 €).<br>Motivo: Devolución de material con tono distinto al pedido<div style="height:75mm;border:1px solid;margin-top:8px"><table style="margin:0">
  <tr><th>CÓDIGO</th><th>CONCEPTO</th><th class="r">CANTIDAD</th><th class="r">PRECIO</th><th class="r">IMPORTE</th></tr>
  <tr><td></td><td><i>Albarán de recogida 5521 del 14/05/26</i></td></tr>
  <tr><td>PG6060</td><td>Porcelánico Bruma 60x60</td><td class="r">-36,00</td><td class="r">18,00</td><td class="r">-648,00</td></tr>
  <tr><td>RD0860</td><td>Rodapié Bruma 8x60</td><td class="r">-24,00</td><td class="r">3,00</td><td class="r">-72,00</td></tr>
  </table></div><table class=g>
  <tr><th>BRUTO</th><th>% DTO.</th><th>BASE IMPONIBLE</th><th>% IVA</th><th>CUOTA</th><th>% R.E.</th><th>TOTAL</th></tr>
  <tr><td>-720,00</td><td>5</td><td>-684,00</td><td>21</td><td>-143,64</td><td></td><td><b>-827,64 €</b></td></tr>
  </table>Se compensará en el recibo con vencimiento 28/06/26.<p class="s c">Registro Mercantil de Castellón, tomo 1902, folio 44, hoja CS-99120. C.I.F. B12994071. Puede ejercer sus derechos en datos@valdelosa.example. Documento ficticio.</p>
