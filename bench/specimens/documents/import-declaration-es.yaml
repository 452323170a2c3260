locale: es_ES
form: pdf
fields:
  mrn: {type: identifier, description: Movement reference number, value: 26ES00461130418827, also: {declaration_id: '', numero_mrn: ''}}
  importer: {type: organization, description: '', value: 'Tostaderos Albufera, S.A.', also: {consignee: who receives the goods, destinatario: ''}}
  exporter: {type: organization, description: '', value: Cafetalera Monte Yarumo S.A.S., also: {consignor_name: '', expedidor: ''}}
  declarant: {type: organization, description: '', value: 'Tránsitos Ferrandis, S.L.', also: {customs_broker: '', representante: ''}}
  origin_country: {type: text, description: '', value: Colombia, also: {country_of_origin: name, pais_origen: ''}}
  delivery_terms: {type: text, description: Incoterm and place, value: FOB Cartagena, also: {incoterms: with the place, condiciones_entrega: ''}}
  commodity_code: {type: identifier, description: '', value: 0901110000, also: {hs_code: tariff classification, codigo_mercancia: casilla 33}}
  packages: {type: integer, description: (Total bultos), value: 275, also: {number_of_packages: '', bultos: ''}}
  net_mass: {type: number, description: kg, value: 19250, also: {net_weight_kg: '', masa_neta: ''}}
  invoice_total: {type: money, description: In the invoice currency, value: 104912.5, also: {invoiced_value: '', importe_facturado: ''}}
  statistical_value: {type: money, description: '', value: 98640.12, also: {value_for_statistics: '', valor_estadistico: ''}}
  import_vat: {type: money, description: VAT amount payable, value: 9921.51, also: {vat_due: '', cuota_iva: ''}}
  vessel: {type: text, description: '', value: MAR DE LEVA, also: {ship_name: means of transport on arrival, buque: ''}}
  quota: {type: identifier, description: Tariff quota number, value: null, also: {quota_order_no: '', contingente: ''}}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:8.5pt DejaVu Sans Mono}.g td{border-color:#274}.k{font-family:DejaVu Sans;color:#274}</style>
  <div class=f><b>DECLARACIÓN DE IMPORTACIÓN<br>Ejemplar para el interesado</b><span><span class="k">A ADUANA DE DESTINO</span>4611 VALENCIA MARÍTIMA<br>MRN 26ES00461130418827</span></div><table class=g>
  <tr><td colspan="2"><span class="k">2 Expedidor/Exportador</span>Cafetalera Monte Yarumo S.A.S.<br>Cra. 14 # 22-08, Armenia</td><td><span class="k">1 DECLARACIÓN</span>IM A</td><td><span class="k">5 Partidas</span>1</td><td><span class="k">6 Total bultos</span>275</td></tr>
  <tr><td colspan="2"><span class="k">8 Destinatario</span>Tostaderos Albufera, S.A. ESA46990318<br>Camí del Molí 30, 46470 Catarroja</td><td colspan="3"><span class="k">7 Número de referencia</span>TF/26/2209</td></tr>
  <tr><td colspan="2"><span class="k">14 Declarante/Representante</span>Tránsitos Ferrandis, S.L. ESB98990142</td><td colspan="2"><span class="k">16 País de origen</span>Colombia</td><td><span class="k">17 País de destino</span>ES</td></tr>
  <tr><td><span class="k">18 Identidad del medio de transporte a la llegada</span>MAR DE LEVA</td><td><span class="k">19 Ctr.</span>1</td><td colspan="3"><span class="k">20 Condiciones de entrega</span>FOB Cartagena</td></tr>
  <tr><td><span class="k">25 Modo transporte frontera</span>1</td><td colspan="2"><span class="k">22 Divisa e importe total de la factura</span>USD 104.912,50</td><td colspan="2"><span class="k">23 Tipo de cambio</span>1,0874</td></tr>
  <tr><td colspan="2"><span class="k">31 Bultos y descripción de las mercancías</span>275 SACOS CAFÉ VERDE SIN DESCAFEINAR<br>CONT. MLVU4410286</td><td colspan="2"><span class="k">33 Código de las mercancías</span>0901110000</td><td><span class="k">35 Masa bruta (kg)</span>19.442,500</td></tr>
  <tr><td colspan="2"><span class="k">40 Documento precedente</span>46116502214</td><td><span class="k">37 Régimen</span>40 00</td><td><span class="k">38 Masa neta (kg)</span>19.250,000</td><td><span class="k">39 Contingente</span></td></tr>
  <tr><td colspan="3"><span class="k">44 Documentos presentados</span>N380 FE-8841 02-02-2026; N705 CTG260417</td><td colspan="2"><span class="k">46 Valor estadístico</span>98.640,12</td></tr>
  </table><table class=g>
  <tr><td><span class="k">47 Clase</span></td><td><span class="k">Base imponible</span></td><td><span class="k">Tipo</span></td><td><span class="k">Importe</span></td><td><span class="k">MP</span></td></tr>
  <tr><td>A00 Arancel</td><td class="r">98.640,12</td><td class="r">0 %</td><td class="r">0,00</td><td>R</td></tr>
  <tr><td>B00 IVA</td><td class="r">99.215,10</td><td class="r">10 %</td><td class="r">9.921,51</td><td>R</td></tr>
  </table><div class="f e"><div class=b><span class="k">J CONTROL DE LA ADUANA</span>Admitido 03-03-2026<br>Circuito VERDE. Levante 04-03-2026</div><div class=b><span class="k">54 Lugar y fecha</span>Valencia, 02-03-2026<br>p.p. Amparo Ferrandis Llull</div></div><p class=s>Modelo ficticio sin validez.</p>
