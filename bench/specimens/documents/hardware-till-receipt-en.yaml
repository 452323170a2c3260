locale: en_CA
form: pdf
fields:
  merchant: {type: organization, description: '', value: BIRCHLINE HARDWARE, also: {store_name: '', seller: ''}}
  store_address: {type: postal-address, description: '', value: '2290 Portage Trail, Elk Narrows BC V0X 9Z9', also: {merchant_location: '', shop_addr: ''}}
  purchase_date: {type: date, description: '', value: '2031-07-26', also: {date: '', transaction_day: ''}}
  purchase_time: {type: time, description: '', value: '16:07', also: {time: '', checkout_time: hours and minutes}}
  receipt_number: {type: identifier, description: '', value: 0418-03-77291, also: {transaction_id: '', trans_no: ''}}
  subtotal: {type: money, description: '', value: 96.42, also: {pre_tax_amount: '', net: ''}}
  gst: {type: money, description: '', value: 4.82, also: {federal_tax: GST amount, tax_gst: ''}}
  pst: {type: money, description: '', value: 6.75, also: {provincial_tax: '', tax_pst: ''}}
  total: {type: money, description: '', value: 107.99, also: {amount_spent: whole purchase with taxes, grand_total: ''}}
  card_amount: {type: money, description: charged to the debit card, value: 82.99, also: {paid_by_card: '', debit_paid: ''}}
  card_last4: {type: text, description: '', value: '5523', also: {last_four_digits: of the bank card, card_ending: ''}}
  item_count: {type: integer, description: '', value: 7, also: {items_sold: '', number_of_articles: ''}}
  return_by: {type: date, description: '', value: '2031-10-24', also: {last_return_day: '', refund_deadline: ''}}
  cash_tendered: {type: money, description: '', value: null, also: {cash_given: '', paid_in_cash: ''}}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  @page{size:80mm 220mm;margin:4mm}body{font:8pt monospace;margin:0}td{padding:0}hr{border:0;border-top:1px dashed}</style>
  <div class=c><h2>BIRCHLINE HARDWARE</h2>2290 Portage Trail<br>Elk Narrows BC V0X 9Z9<br>(250) 555-0192</div><hr>0418-03-77291 &nbsp; CASHIER MAEVE<table>
  <tr><td>DECK SCREW #8 500PK<td align=right>28.99 GP
  <tr><td>STAIN CEDAR 3.78L<td align=right>54.99 GP
  <tr><td>&nbsp; PROMO<td align=right>-10.00 &nbsp;&nbsp;
  <tr><td>&nbsp; ECO FEE<td align=right>1.00 GP
  <tr><td>FOAM BRUSH 4 @ 2.49<td align=right>9.96 GP
  <tr><td>DROP CLOTH 9X12<td align=right>11.48 GP
  </table><hr><table>
  <tr><td align=right>SUBTOTAL<td align=right>96.42
  <tr><td align=right>GST 5%<td align=right>4.82
  <tr><td align=right>PST 7%<td align=right>6.75
  <tr><th align=right>TOTAL<th align=right>$107.99
  <tr><td align=right>GIFT CARD *0917<td align=right>25.00
  <tr><td align=right>DEBIT<td align=right>82.99
  <tr><td align=right>CHANGE<td align=right>0.00
  </table>CHEQUING ************5523<br>AUTH 204418 REF 0010017720<br>00 APPROVED - THANK YOU<br>GIFT CARD BAL 0.00<hr><div class=c># ITEMS SOLD 7<br>YOU SAVED $10.00<br>POINTS TODAY 96 BALANCE 2,114<p>Returns with receipt until 2031-10-24<br>Tinted paint is final sale<p>Win $500! birchline.example/survey<p>2031-07-26 16:07<br>GST# 70099 4418 RT0001</div><footer class=c>Fictitious receipt</footer>
