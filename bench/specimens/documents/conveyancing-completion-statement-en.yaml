locale: en_GB
form: pdf
fields:
  law_firm: {type: text, description: '', value: Ferriby Noakes LLP, also: {solicitors: firm that prepared the statement, conveyancer: ''}}
  matter_reference: {type: text, description: '', value: AKN/PEL0041/2, also: {our_ref: '', file_number: ''}}
  property: {type: postal-address, description: '', value: 'Wren Cottage, 5 Glebe End, Upper Sallow, SL99 2RT', also: {address_purchased: the house being bought, subject_property: ''}}
  completion_date: {type: date, description: '', value: '2031-06-27', also: {closing_date: '', keys_handover: day ownership passes}}
  exchange_date: {type: date, description: '', value: '2031-06-06', also: {contracts_exchanged: '', binding_from: ''}}
  purchase_price: {type: money, description: '', value: 385000, also: {sale_price: '', consideration: price of the house only}}
  stamp_duty: {type: money, description: '', value: 9250, also: {sdlt: '', transfer_tax: tax on the purchase}}
  legal_fee_net: {type: money, description: the firm's fee before VAT, value: 1150, also: {professional_fee: 'conveyancing, excluding VAT', solicitor_charge_ex_vat: ''}}
  mortgage_advance: {type: money, description: '', value: 288750, also: {loan_amount: '', lender_funds: sum borrowed}}
  lender: {type: organization, description: '', value: Dales & Border Building Society, also: {mortgagee: '', mortgage_provider: ''}}
  balance_required: {type: money, description: '', value: 69802, also: {cash_to_close: what the buyer must still send, amount_due: ''}}
  tenure: {type: choice, choices: [freehold, leasehold], description: '', value: freehold, also: {ownership_type: '', title_kind: ''}}
  estate_agent_fee: {type: money, description: '', value: null, also: {agent_commission: '', selling_agent_charge: ''}}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:10pt Palatino,serif;margin:30px 50px}.u td{border-top:1px solid}h4{margin:8px 0 0;font-variant:small-caps}</style>
  <div class=r><h2>Ferriby Noakes LLP</h2><small>Solicitors · 2 Minster Yard, Sallow SL98 1AB<br>AKN/PEL0041/2 · 18 June 2031</small></div><p class=c><b>COMPLETION STATEMENT</b><br>Mr D and Mrs S Pellow<br>Freehold purchase of Wren Cottage, 5 Glebe End, Upper Sallow, SL99 2RT<br>Exchanged 6th June 2031, for completion on Friday 27th June 2031<table>
  <tr><th><th align=right>Net £<th align=right>VAT £<th align=right>£
  <tr><th>Payments
  <tr><td>Purchase price<td><td><td align=right>385,000.00
  <tr><td>Curtains and range cooker<td><td><td align=right>1,200.00
  <tr><td>Stamp Duty Land Tax<td><td><td align=right>9,250.00
  <tr><td>Land Registry fee<td><td><td align=right>150.00
  <tr><td>Searches<td align=right>310.00<td align=right>62.00<td align=right>372.00
  <tr><td>Our fee for acting<td align=right>1,150.00<td align=right>230.00<td align=right>1,380.00
  <tr class=u><td colspan=3><td align=right>397,352.00
  <tr><th>Less receipts
  <tr><td>Advance from Dales &amp; Border Building Society<td><td align=right>288,750.00
  <tr><td>Deposit paid on exchange<td><td align=right>38,500.00
  <tr><td>Paid on account<td><td align=right>300.00
  <tr class=u><td colspan=3><td align=right>(327,550.00)
  <tr><th colspan=3>Required from you to complete<th align=right>£69,802.00
  </table><p>Cleared funds must reach our client account (99-20-14, 00418827) by 25th June. Our bank details never change by email; ring Alison Noakes on 01632 960518 before you send anything.<footer>E. &amp; O. E. Registered OC999418. A fictitious statement.</footer>
