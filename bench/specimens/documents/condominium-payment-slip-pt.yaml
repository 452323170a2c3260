locale: pt_BR
form: pdf
fields:
  payee: {type: organization, description: (Beneficiário), value: Condomínio Residencial Jacarandás, also: {creditor: '', beneficiario: ''}}
  payer: {type: person-name, description: '', value: Wanderléa Pires Taques, also: {debtor_name: '', pagador: ''}}
  payer_cpf: {type: identifier, description: '', value: 318.904.227-60, also: {debtor_tax_id: '', cpf_pagador: ''}}
  unit: {type: text, description: '', value: 'Bloco C, apto 704', also: {apartment: block and flat, unidade: ''}}
  reference_month: {type: text, description: As printed, value: 05/2026, also: {billing_period: '', competencia: ''}}
  due_date: {type: date, description: '', value: '2026-05-10', also: {pay_by: '', vencimento: ''}}
  amount: {type: money, description: (Valor do documento), value: 947.35, also: {total_billed: '', valor_documento: ''}}
  reserve_fund: {type: money, description: This unit's contribution, value: 68, also: {sinking_fund_charge: '', fundo_de_reserva: cota do mês}}
  bank_reference: {type: identifier, description: (Nosso número), value: 109/00418827-4, also: {slip_id: the bank's identifier of the slip, nosso_numero: ''}}
  late_fee: {type: percent, description: One-off penalty rate, value: 0.02, also: {penalty_percent: '', multa: ''}}
  administrator: {type: organization, description: '', value: Predial Sabiá Administradora, also: {managing_agent: '', administradora: ''}}
  discount: {type: money, description: '', value: null, also: {early_payment_rebate: '', desconto: ''}}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:8.5pt DejaVu Sans Condensed}.g td:last-child{background:#eee;width:44mm}</style>
  <div class=f><h2>Predial Sabiá Administradora</h2><b>Recibo do Pagador</b></div>Bloco C, apto 704 — ref. 05/2026<div class="f e"><table>
  <tr><th colspan="2">Composição da cobrança</th></tr>
  <tr><td>Cota ordinária</td><td class="r">680,00</td></tr>
  <tr><td>Fundo de reserva</td><td class="r">68,00</td></tr>
  <tr><td>Gás (6,3 m³)</td><td class="r">79,35</td></tr>
  <tr><td>Pintura da fachada 3/10</td><td class="r">120,00</td></tr>
  </table><table>
  <tr><th colspan="2">Balancete de 04/2026</th></tr>
  <tr><td>Saldo anterior</td><td class="r">41.207,90</td></tr>
  <tr><td>Receitas</td><td class="r">88.415,00</td></tr>
  <tr><td>Despesas</td><td class="r">83.962,44</td></tr>
  <tr><td>Fundo de reserva acumulado</td><td class="r">126.330,18</td></tr>
  </table></div>Assembleia em 21/05/2026, às 19h30. Síndico: Otávio Brandalise.<div class=f style="border-top:1px dashed;margin-top:16mm;padding-top:8px;font-size:10pt"><b>Banco Planalto │ 799-4 │</b><b>79991.09008 41882.740412 77120.450006 3 14420000094735</b></div><table class=g>
  <tr><td colspan="4"><span class="k">Local de pagamento</span>Qualquer banco até o vencimento</td><td class="r"><span class="k">Vencimento</span><b>10/05/2026</b></td></tr>
  <tr><td colspan="4"><span class="k">Beneficiário</span>Condomínio Residencial Jacarandás – CNPJ 19.990.562/0001-44</td><td class="r"><span class="k">Agência/Código do beneficiário</span>0412/77120-4</td></tr>
  <tr><td><span class="k">Data do documento</span>27/04/2026</td><td><span class="k">Nº do documento</span>C704-0526</td><td><span class="k">Aceite</span>N</td><td><span class="k">Processamento</span>28/04/2026</td><td class="r"><span class="k">Nosso número</span>109/00418827-4</td></tr>
  <tr><td><span class="k">Uso do banco</span></td><td><span class="k">Carteira</span>109</td><td><span class="k">Espécie</span>R$</td><td><span class="k">Quantidade</span></td><td class="r"><span class="k">(=) Valor do documento</span><b>947,35</b></td></tr>
  <tr><td colspan="4"><span class="k">Instruções</span>Após o vencimento, multa de 2% e juros de 1% ao mês.</td><td class="r"><span class="k">(-) Desconto/Abatimento</span></td></tr>
  <tr><td colspan="4">Não receber depois de 09/06/2026.</td><td class="r"><span class="k">(=) Valor cobrado</span></td></tr>
  </table><span class="k">Pagador</span>Wanderléa Pires Taques – CPF 318.904.227-60<br>Rua das Gabirobas, 310 – 80540-000 Curitiba/PR<div style="height:12mm;width:100mm;background:repeating-linear-gradient(90deg,#000 0 2px,#fff 2px 5px)"></div><p class=s>Ficha de compensação. Boleto fictício, não pague.</p>
