locale: ja_JP
form: html
fields:
  invoice_number: {type: identifier, description: (請求書番号), value: 2026-0831-07, also: {bill_no: '', 請求書番号: ''}}
  issue_date: {type: date, description: '', value: '2026-08-31', also: {invoice_date: '', 発行日: ''}}
  issuer: {type: organization, description: '', value: 株式会社みなも印刷, also: {vendor: '', 請求元: ''}}
  customer: {type: organization, description: Without honorific, value: 有限会社こだま茶舗, also: {bill_to: '', 請求先: ''}}
  registration_number: {type: identifier, description: Qualified invoice issuer number, value: T9011099904127, also: {vendor_tax_id: '', 登録番号: ''}}
  subject: {type: text, description: '', value: 秋季カタログ制作一式, also: {project_title: '', 件名: ''}}
  subtotal: {type: money, description: This month's sales before tax, value: 186000, also: {net_amount: '', 今回御買上額: 税抜}}
  consumption_tax: {type: money, description: '', value: 18600, also: {tax_amount: '', 消費税: ''}}
  amount_billed: {type: money, description: Including the balance carried over, value: 226600, also: {total_due: '', 今回御請求額: ''}}
  due_date: {type: date, description: '', value: '2026-09-30', also: {pay_by: '', 支払期限: ''}}
  account_number: {type: identifier, description: '', value: '4418827', also: {bank_account: '', 口座番号: ''}}
  contact: {type: person-name, description: Person in charge at the issuer, value: 柏原 紗季, also: {vendor_rep: '', 担当者: 請求元の担当}}
  order_number: {type: identifier, description: '', value: null, also: {customer_po: '', 注文番号: ''}}
  lines: {type: rows, columns: {item: {type: text, description: ''}, quantity: {type: number, description: ''}, amount: {type: money, description: ''}}, description: '', value: [{item: デザイン・組版, quantity: 1, amount: 72000}, {item: カタログ印刷 A5 16頁, quantity: 2000, amount: 108000}, {item: 配送料, quantity: 2, amount: 6000}]}
document: |
  <meta charset="utf-8"><style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:10pt sans-serif}th{background:#dde6f3}</style>
  <h1 class=c>御　請　求　書</h1><table>
  <tr><td>〒421-0199 静岡市葵区茶畑町3-8<br><b>有限会社こだま茶舗　御中</b><br>営業部　望月 様</td><td class="r">No. 2026-0831-07<br>2026年8月31日<br><b>株式会社みなも印刷</b><br>〒143-0099 東京都大田区水面2-14-5<br>TEL 03-5550-0147　FAX 03-5550-0148<br>登録番号 T9011099904127<br>担当：柏原 紗季</td></tr>
  </table><p>件名：秋季カタログ制作一式</p><p>毎度ありがとうございます。8月分を次のとおりご請求いたします。</p><table class=g>
  <tr><th>前回御請求額</th><th>御入金額</th><th>繰越金額</th><th>今回御買上額</th><th>消費税(10%)</th><th>今回御請求額</th></tr>
  <tr><td class="r">132,000</td><td class="r">110,000</td><td class="r">22,000</td><td class="r">186,000</td><td class="r">18,600</td><td class="r"><b>¥226,600-</b></td></tr>
  </table><table class=g>
  <tr><th>納品日</th><th>品名</th><th>数量</th><th>単位</th><th>単価</th><th>金額</th></tr>
  <tr><td>8/7</td><td>デザイン・組版</td><td class="r">1</td><td>式</td><td class="r">72,000</td><td class="r">72,000</td></tr>
  <tr><td>8/24</td><td>カタログ印刷 A5 16頁</td><td class="r">2,000</td><td>部</td><td class="r">54</td><td class="r">108,000</td></tr>
  <tr><td>8/24</td><td>配送料</td><td class="r">2</td><td>箱</td><td class="r">3,000</td><td class="r">6,000</td></tr>
  <tr><td></td><td>以下余白</td><td></td><td></td><td></td><td></td></tr>
  </table><p>【お振込先】しおさい銀行　大森支店（214）　普通 4418827　カ）ミナモインサツ</p><p>2026年9月30日までにお振込みください。手数料は貴社にてご負担願います。</p><p class=s>※本書は架空の見本です。</p>
