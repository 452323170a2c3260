locale: zh_CN
form: html
fields:
  invoice_number: {type: identifier, description: (发票号码), value: '26332000000418827905', also: {fapiao_no: '', 发票号码: ''}}
  issue_date: {type: date, description: '', value: '2026-04-16', also: {invoice_date: '', 开票日期: ''}}
  buyer: {type: organization, description: '', value: 苏州澄湾自动化设备有限公司, also: {purchaser_name: '', 购买方名称: ''}}
  buyer_tax_id: {type: identifier, description: '', value: 91320599MA9K41XR7T, also: {purchaser_tin: '', 购买方纳税人识别号: ''}}
  seller: {type: organization, description: '', value: 宁波岚屿轴承有限公司, also: {supplier_name: '', 销售方名称: ''}}
  seller_tax_id: {type: identifier, description: '', value: 91330299MA8W27QD3L, also: {supplier_tin: '', 销售方纳税人识别号: ''}}
  net_total: {type: money, description: '', value: 23400, also: {amount_before_tax: '', 合计金额: ''}}
  tax_total: {type: money, description: '', value: 3042, also: {vat_amount: '', 合计税额: ''}}
  gross_total: {type: money, description: In figures, value: 26442, also: {amount_with_tax: '', 价税合计: ''}}
  total_in_words: {type: text, description: '', value: 贰万陆仟肆佰肆拾贰圆整, also: {amount_spelled_out: '', 大写金额: ''}}
  seller_bank: {type: text, description: '', value: 甬江银行镇海支行, also: {supplier_bank_branch: '', 销方开户银行: ''}}
  contract_number: {type: identifier, description: '', value: CW-2026-031, also: {agreement_ref: '', 合同编号: ''}}
  drawer: {type: person-name, description: Who issued the invoice, value: 裘晓雯, also: {issued_by: '', 开票人: ''}}
  reviewer: {type: person-name, description: '', value: null, also: {checked_by: '', 复核人: ''}}
document: |
  <meta charset="utf-8"><style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:10pt serif}.g td,.g th{border-color:#933}h1{color:#933}</style>
  <h1 class=c>电子发票（增值税专用发票）</h1><p class=r>发票号码：26332000000418827905<br>开票日期：2026年04月16日</p><table class=g>
  <tr><td>购买方信息</td><td>名称：苏州澄湾自动化设备有限公司<br>统一社会信用代码/纳税人识别号：91320599MA9K41XR7T</td><td>销售方信息</td><td>名称：宁波岚屿轴承有限公司<br>统一社会信用代码/纳税人识别号：91330299MA8W27QD3L</td></tr>
  </table><table class=g>
  <tr><th>项目名称</th><th>规格型号</th><th>单位</th><th>数量</th><th>单价</th><th>金额</th><th>税率/征收率</th><th>税额</th></tr>
  <tr><td>*轴承*深沟球轴承</td><td>6205-2RS</td><td>套</td><td class="r">800</td><td class="r">12.50</td><td class="r">10000.00</td><td>13%</td><td class="r">1300.00</td></tr>
  <tr><td>*轴承*圆锥滚子轴承</td><td>30208</td><td>套</td><td class="r">300</td><td class="r">38.00</td><td class="r">11400.00</td><td>13%</td><td class="r">1482.00</td></tr>
  <tr><td>*金属制品*轴承座</td><td>P205</td><td>个</td><td class="r">100</td><td class="r">20.00</td><td class="r">2000.00</td><td>13%</td><td class="r">260.00</td></tr>
  <tr><td colspan="5">合　　计</td><td class="r">¥23400.00</td><td></td><td class="r">¥3042.00</td></tr>
  <tr><td>价税合计（大写）</td><td colspan="4">贰万陆仟肆佰肆拾贰圆整</td><td colspan="3">（小写）¥26442.00</td></tr>
  <tr><td>备注</td><td colspan="7">购方开户银行：吴门银行园区支行；银行账号：3299 0104 1882 7001<br>销方开户银行：甬江银行镇海支行；银行账号：5799 2200 7712 0456<br>合同编号：CW-2026-031　送货单：SH0412　发货日期：2026年04月12日</td></tr>
  </table><p>收款人：邵立群　　复核人：　　　　开票人：裘晓雯</p><p class=s>下载次数：1　本票据内容纯属虚构。</p>
