locale: en_GB
form: pdf
fields:
  po_number: {type: identifier, description: '', value: UW-4500918227, also: {order_no: '', purchase_ref: number the supplier must quote}}
  order_date: {type: date, description: '', value: '2031-10-06', also: {po_date: '', raised_on: ''}}
  supplier_name: {type: organization, description: '', value: Brackwater Scientific Ltd, also: {vendor: '', seller: company that receives the order}}
  buyer_name: {type: organization, description: '', value: University of Wexmoor, also: {purchaser: '', ordering_organisation: ''}}
  delivery_address: {type: postal-address, description: '', value: 'Goods In, Hallam Building, Quarry Road, Wexmoor WX2 7PL', also: {ship_to: '', deliver_to: where the goods go}}
  invoice_email: {type: email, description: '', value: payables@wexmoor.example, also: {send_invoices_to: '', ap_contact: accounts payable mailbox}}
  requisitioner: {type: person-name, description: '', value: Kwabena Stroud, also: {requested_by: '', end_user: who asked for the goods}}
  quote_reference: {type: text, description: '', value: Q-77310, also: {supplier_quote_no: '', your_ref: ''}}
  required_by: {type: date, description: '', value: '2031-10-20', also: {delivery_date: '', need_date: ''}}
  payment_terms: {type: text, description: '', value: 30 days from end of month, also: {terms: '', credit_terms: when the buyer pays}}
  net_total: {type: money, description: 'before VAT, including carriage', value: 1846.5, also: {subtotal: '', total_ex_vat: ''}}
  order_total: {type: money, description: '', value: 2215.8, also: {gross_amount: '', total_inc_vat: ''}}
  discount_percent: {type: percent, description: '', value: null, also: {trade_discount: '', rebate_rate: ''}}
  line_items: {type: rows, columns: {code: {type: identifier, description: catalogue number}, description: {type: text, description: ''}, qty: {type: integer, description: ''}, unit_price: {type: money, description: ''}}, description: 'goods ordered, without carriage', value: [{code: BS-2210, description: 'Filter tips 200 µl, racked', qty: 12, unit_price: 48.5}, {code: BS-0917, description: 'Nitrile gloves, medium', qty: 20, unit_price: 8.95}, {code: EQ-4471, description: Mini centrifuge with strip rotor, qty: 2, unit_price: 530.25}]}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:9pt Tahoma,sans-serif}.x{border:1px solid #999}.x b{display:block;background:#ddd;padding:2px}.x p{margin:4px}</style>
  <div class=f><div><h1 style="font-family:serif">University of Wexmoor</h1>School of Biosciences</div><table class=g>
  <tr><th colspan=2>PURCHASE ORDER
  <tr><td>Number<td>UW-4500918227
  <tr><td>Date<td>06-OCT-2031
  <tr><td>Revision<td>0
  </table></div><div class=f><div class=x><b>To</b><p>Brackwater Scientific Ltd<br>Foundry Lane, Astle AS4 1QQ<br>orders@brackwater.example<br>Vendor 100482</div><div class=x><b>Deliver to</b><p>Goods In, Hallam Building<br>Quarry Road<br>Wexmoor WX2 7PL</div><div class=x><b>Invoice to</b><p>Finance Office, PO Box 90<br>Wexmoor WX1 1AA<br>payables@wexmoor.example</div></div><table class=g>
  <tr><th>Buyer<th>Requisitioner<th>Your ref.<th>Need by<th>Terms
  <tr><td>Helen Maddocks<td>Dr Kwabena Stroud<td>Q-77310<td>20-OCT-2031<td>30 days from end of month
  </table><table>
  <tr><th>Ln<th>Cat. no.<th>Description<th align=right>Qty<th>UoM<th align=right>Price<th align=right>Value
  <tr><td>10<td>BS-2210<td>Filter tips 200 µl, racked<td align=right>12<td>PK<td align=right>48.50<td align=right>582.00
  <tr><td>20<td>BS-0917<td>Nitrile gloves, medium<td align=right>20<td>BX<td align=right>8.95<td align=right>179.00
  <tr><td>30<td>EQ-4471<td>Mini centrifuge with strip rotor<td align=right>2<td>EA<td align=right>530.25<td align=right>1,060.50
  <tr><td colspan=6 align=right>Carriage<td align=right>25.00
  <tr><td colspan=6 align=right>Total excl. VAT<td align=right>1,846.50
  <tr><td colspan=6 align=right>VAT 20%<td align=right>369.30
  <tr><th colspan=6 align=right>Total GBP<th align=right>2,215.80
  </table><p>Deliveries 08:30–15:30 only. Charge to grant R10442-101. Approved by Prof. Ines Carrow on 03-OCT-2031.<footer>Invoices without our order number are returned. Exempt charity X99041; VAT GB 000 4418 27. Fictitious order.</footer>
