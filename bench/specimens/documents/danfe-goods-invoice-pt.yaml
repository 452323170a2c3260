locale: pt_BR
form: pdf
fields:
  invoice_number: {type: identifier, description: (Nº), value: 000.041.872, also: {nfe_number: '', numero_nota: ''}}
  issuer: {type: organization, description: '', value: Metalúrgica Ipê Roxo Ltda, also: {seller: '', emitente: ''}}
  issuer_cnpj: {type: identifier, description: '', value: 41.990.318/0001-52, also: {seller_tax_id: '', cnpj_emitente: ''}}
  recipient: {type: organization, description: '', value: Agropeças Vale do Ivaí Eireli, also: {buyer: '', destinatario: ''}}
  recipient_cnpj: {type: identifier, description: '', value: 27.994.105/0001-09, also: {buyer_tax_id: '', cnpj_destinatario: ''}}
  operation_nature: {type: text, description: '', value: Venda de produção do estabelecimento, also: {transaction_type: '', natureza_operacao: ''}}
  issue_date: {type: date, description: '', value: '2026-09-14', also: {invoice_date: '', data_emissao: ''}}
  icms_amount: {type: money, description: '', value: 926.4, also: {state_vat: total ICMS tax charged, valor_icms: ''}}
  freight: {type: money, description: '', value: 320, also: {shipping_charge: '', valor_frete: ''}}
  invoice_total: {type: money, description: '', value: 8090, also: {grand_total: '', valor_total_nota: ''}}
  carrier: {type: organization, description: '', value: Rodo Araucária Transportes, also: {haulier: '', transportadora: ''}}
  gross_weight: {type: number, description: '', value: 412.5, also: {shipment_weight_gross: '', peso_bruto: ''}}
  vehicle_plate: {type: identifier, description: '', value: null, also: {truck_registration: '', placa_veiculo: ''}}
  products: {type: rows, columns: {code: {type: identifier, description: ''}, description: {type: text, description: ''}, quantity: {type: number, description: ''}, total: {type: money, description: ''}}, description: '', value: [{code: DG-26, description: Disco de grade 26 pol, quantity: 30, total: 5550}, {code: MC-114, description: Mancal a óleo, quantity: 10, total: 1850}]}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:8pt DejaVu Serif Condensed}table{margin:0 0 3px}h3{font-size:6.5pt;margin:4px 0 0}.k{font-size:5pt}</style>
  <table class=g>
  <tr><td><span class="k">DATA DE RECEBIMENTO</span></td><td colspan="2"><span class="k">IDENTIFICAÇÃO E ASSINATURA DO RECEBEDOR</span>&nbsp;</td></tr>
  <tr><td><h2>Metalúrgica Ipê Roxo Ltda</h2>Rua dos Fundidores, 880<br>Joinville - SC (47) 5550-0188</td><td><h2>DANFE</h2>1 - SAÍDA<br><b>Nº 000.041.872</b><br>SÉRIE 2</td><td><span class="k">CHAVE DE ACESSO</span>4226 0941 9903 1800 0152 5500 2000 0418 7210 4471 9036</td></tr>
  <tr><td colspan="2"><span class="k">NATUREZA DA OPERAÇÃO</span>Venda de produção do estabelecimento</td><td><span class="k">PROTOCOLO DE AUTORIZAÇÃO</span>342260118840271 14/09/2026 10:22:05</td></tr>
  <tr><td><span class="k">INSCRIÇÃO ESTADUAL</span>259.904.117</td><td><span class="k">I.E. SUBST. TRIB.</span></td><td><span class="k">CNPJ</span>41.990.318/0001-52</td></tr>
  </table><h3>DESTINATÁRIO / REMETENTE</h3><table class=g>
  <tr><td colspan="2"><span class="k">NOME / RAZÃO SOCIAL</span>Agropeças Vale do Ivaí Eireli</td><td><span class="k">CNPJ / CPF</span>27.994.105/0001-09</td><td><span class="k">DATA DA EMISSÃO</span>14/09/2026</td></tr>
  <tr><td><span class="k">ENDEREÇO</span>Av. das Perobas, 2145</td><td><span class="k">MUNICÍPIO</span>Ivaiporã - PR</td><td><span class="k">CEP</span>86870-000</td><td><span class="k">DATA DA SAÍDA</span>15/09/2026</td></tr>
  </table><h3>FATURA / DUPLICATAS</h3><div class=b>001 14/10/2026 R$ 4.045,00 &nbsp; 002 13/11/2026 R$ 4.045,00</div><h3>CÁLCULO DO IMPOSTO</h3><table class=g>
  <tr><td class="r"><span class="k">BASE DE CÁLC. ICMS</span>7.720,00</td><td class="r"><span class="k">VALOR DO ICMS</span>926,40</td><td class="r"><span class="k">VALOR DO ICMS ST</span>0,00</td><td class="r"><span class="k">VALOR TOTAL DOS PRODUTOS</span>7.400,00</td></tr>
  <tr><td class="r"><span class="k">VALOR DO FRETE</span>320,00</td><td class="r"><span class="k">DESCONTO</span>0,00</td><td class="r"><span class="k">VALOR DO IPI</span>370,00</td><td class="r"><span class="k">VALOR TOTAL DA NOTA</span><b>8.090,00</b></td></tr>
  </table><h3>TRANSPORTADOR / VOLUMES TRANSPORTADOS</h3><table class=g>
  <tr><td colspan="2"><span class="k">RAZÃO SOCIAL</span>Rodo Araucária Transportes</td><td><span class="k">PLACA DO VEÍCULO</span></td><td><span class="k">CNPJ / CPF</span>08.991.764/0002-30</td></tr>
  <tr><td><span class="k">QUANTIDADE</span>2</td><td><span class="k">ESPÉCIE</span>Palete</td><td><span class="k">PESO BRUTO</span>412,500</td><td><span class="k">PESO LÍQUIDO</span>378,000</td></tr>
  </table><h3>DADOS DOS PRODUTOS</h3><table class=g>
  <tr><th>CÓD.</th><th>DESCRIÇÃO</th><th>NCM</th><th>CFOP</th><th>QTD.</th><th>V. UNIT.</th><th>V. TOTAL</th><th>% ICMS</th></tr>
  <tr><td>DG-26</td><td>Disco de grade 26 pol</td><td>84329000</td><td>6101</td><td class="r">30</td><td class="r">185,00</td><td class="r">5.550,00</td><td class="r">12</td></tr>
  <tr><td>MC-114</td><td>Mancal a óleo</td><td>84833090</td><td>6101</td><td class="r">10</td><td class="r">185,00</td><td class="r">1.850,00</td><td class="r">12</td></tr>
  </table><div class=b><span class="k">INFORMAÇÕES COMPLEMENTARES</span>Pedido 7714. Vendedor: Cléber. Documento fictício, sem valor fiscal.</div>
