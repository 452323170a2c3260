locale: es_CL
form: pdf
fields:
  bill_number: {type: identifier, description: (Boleta N°), value: '88412907', also: {invoice_no: '', numero_boleta: ''}}
  service_number: {type: identifier, description: '', value: 1740226-5, also: {customer_account: number to quote when paying, numero_de_servicio: ''}}
  utility: {type: organization, description: '', value: Aguas del Maitén S.A., also: {provider: '', empresa_sanitaria: ''}}
  utility_tax_id: {type: identifier, description: (R.U.T.), value: 76.990.412-3, also: {provider_tax_number: '', rut_emisor: ''}}
  customer: {type: person-name, description: '', value: Ximena Huenchul Araya, also: {billed_to: '', cliente: ''}}
  meter_number: {type: identifier, description: '', value: M-5530918, also: {meter_serial: '', medidor: ''}}
  current_reading: {type: integer, description: '', value: 1462, also: {meter_end: '', lectura_actual: ''}}
  previous_reading_date: {type: date, description: '', value: '2026-01-14', also: {period_start: date of the earlier meter reading, fecha_lectura_anterior: ''}}
  consumption: {type: text, description: Billed volume with unit, value: 19 m3, also: {water_used: with unit, consumo_facturado: ''}}
  previous_balance: {type: money, description: '', value: 12480, also: {carried_over: unpaid from earlier bills, saldo_anterior: ''}}
  total_due: {type: money, description: '', value: 43190, also: {amount_to_pay: '', total_a_pagar: ''}}
  due_date: {type: date, description: '', value: '2026-03-06', also: {pay_before: '', vencimiento: ''}}
  subsidy: {type: money, description: '', value: null, also: {social_discount: state subsidy deducted, subsidio: ''}}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:8pt DejaVu Sans}h3{background:#17a;color:#fff;border-radius:9px;padding:3px 9px}</style>
  <div class=f><div><h2>Aguas del Maitén S.A.</h2>Captación y distribución de agua potable<br>Av. Las Vertientes 1200, Talca<br>Emergencias 600 555 0400</div><div class="b c" style="border:3px solid red;color:red;font-size:11pt">R.U.T.: 76.990.412-3<br>BOLETA ELECTRÓNICA<br>N° 88412907</div></div><div class=f><div><b>Ximena Huenchul Araya</b><br>Los Boldos 0345, Villa El Peumo, Maule<br>Ruta 14-220-0870 · Emisión 17-FEB-2026</div><div class=c><h2>1740226-5</h2><span class="k">Número de servicio</span></div></div><div class="f e"><div><h3>Su consumo</h3><table>
  <tr><td>Lectura actual</td><td>13-FEB-2026</td><td class="r">1.462</td></tr>
  <tr><td>Lectura anterior</td><td>14-ENE-2026</td><td class="r">1.443</td></tr>
  <tr><td colspan="2">Consumo facturado</td><td class="r">19 m3</td></tr>
  <tr><td colspan="2">Límite de sobreconsumo</td><td class="r">40 m3</td></tr>
  <tr><td colspan="2">Medidor (13 mm)</td><td class="r">M-5530918</td></tr>
  <tr><td colspan="2">Próxima lectura</td><td class="r">16-MAR-2026</td></tr>
  </table>Último pago: $ 25.300 el 08-ENE-2026.</div><div><h3>Detalle de su cuenta</h3><table>
  <tr><td>Cargo fijo</td><td class="r">1.120</td></tr>
  <tr><td>Agua potable 19 × 742</td><td class="r">14.098</td></tr>
  <tr><td>Alcantarillado y tratamiento</td><td class="r">15.314</td></tr>
  <tr><td>Intereses</td><td class="r">178</td></tr>
  <tr><td><b>Total del mes</b></td><td class="r">30.710</td></tr>
  <tr><td>Saldo anterior</td><td class="r">12.480</td></tr>
  <tr><td><b>TOTAL A PAGAR</b></td><td class="r"><b>$ 43.190</b></td></tr>
  </table></div></div><p>Corte a partir del 23-MAR-2026; reponer el servicio cuesta $ 6.850. Consulte por el subsidio en su municipalidad.</p><table style="border-top:1px dashed;margin-top:14mm">
  <tr><td><span class="k">N° SERVICIO</span>1740226-5</td><td><span class="k">VENCIMIENTO</span>06-MAR-2026</td><td><span class="k">TOTAL</span>$ 43.190</td></tr>
  </table><p class=s>Timbre electrónico de muestra. Boleta ficticia.</p>
