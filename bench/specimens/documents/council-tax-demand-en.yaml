locale: en_GB
form: pdf
fields:
  account_number: {type: text, description: Council tax account reference, value: 70418826-3, also: {account_ref: '', payer_reference: 'the number to quote when paying, not the property reference'}}
  issue_date: {type: date, description: '', value: '2031-03-11', also: {bill_date: when the bill was produced, dateOfIssue: ''}}
  liable_person: {type: person-name, description: name of the taxpayer without title, value: Tobias Wrenfield, also: {addressee: '', billed_to: Who must pay}}
  property_address: {type: postal-address, description: The dwelling being taxed, value: 'Flat 2, 18 Cobbler''s Reach, Aldermouth AM4 7QT', also: {chargeable_property: '', premises: 'address the bill is for, which may differ from the mailing address'}}
  valuation_band: {type: text, description: '', value: C, also: {band: Property band, tax_band: letter of the valuation category}}
  annual_charge: {type: money, description: Charge for the year before discounts, value: 1968.4, also: {gross_charge: '', full_year_tax: total of all authorities' charges this year}}
  police_precept: {type: money, description: this year's charge for policing, value: 268.15, also: {police_amount: '', precept_police: 'Police and Crime Commissioner share, current year'}}
  discount_rate: {type: percent, description: '', value: 0.25, also: {single_person_discount_pct: percentage, reduction_percent: 'How much is taken off, in per cent'}}
  amount_payable: {type: money, description: Total to pay, value: 1518.3, also: {total_due: '', balance: what the taxpayer owes after discounts and arrears}}
  payment_method: {type: choice, choices: [direct debit, cash, card, standing order], description: '', value: direct debit, also: {pay_by: how instalments are collected, method: ''}}
  first_instalment_date: {type: date, description: '', value: '2031-04-05', also: {first_payment_due: when the first payment is taken, payments_start: ''}}
  council_tax_support: {type: money, description: Means-tested support awarded, value: null, also: {benefit_amount: '', ctr_award: council tax reduction for low income}}
  billing_authority: {type: text, description: '', value: Aldermouth Borough Council, also: {council: who issued the bill, issuer: ''}}
  precepts: {type: rows, columns: {authority: {type: text, description: ''}, amount: {type: money, description: this year's charge}, change: {type: percent, description: ''}}, description: Charge by authority, value: [{authority: Wexshire County Council, amount: 1374.85, change: 0.04}, {authority: Aldermouth Borough, amount: 238.3, change: 0.03}, {authority: Police & Crime Commissioner, amount: 268.15, change: 0.051}, {authority: Fire Authority, amount: 87.1, change: 0.03}]}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:9pt Arial,sans-serif}.b{background:#24505c;color:#fff;padding:9px}.t th{background:#dde8ea}</style>
  <div class="f b"><h2>Aldermouth Borough Council</h2><h2 class=r>Council Tax Bill 2031/32</h2></div>
  <div class=f><p style="padding:20px">Mr Tobias Wrenfield<br>c/o 6 Pikestaff Lane<br>Nether Sowle<br>AM9 2BD</p><table>
  <tr><td>Date of issue<th>11 March 2031
  <tr><td>Account ref.<th>70418826-3
  <tr><td>Property ref.<th>0551800200C
  <tr><td>Reason for bill<td>Annual billing
  </table></div><table class=g>
  <tr><td><small>Address to which this bill relates</small><br>Flat 2, 18 Cobbler's Reach, Aldermouth AM4 7QT<td><small>Band</small><br>C<td><small>Parish</small><br>St Orrin
  </table><table class=t>
  <tr><th>Authority<th align=right>2030/31 £<th align=right>2031/32 £<th align=right>Change
  <tr><td>Wexshire County Council<td align=right>1,322.10<td align=right>1,374.85<td align=right>4.0%
  <tr><td>Aldermouth Borough<td align=right>231.40<td align=right>238.30<td align=right>3.0%
  <tr><td>Police &amp; Crime Commissioner<td align=right>255.15<td align=right>268.15<td align=right>5.1%
  <tr><td>Fire Authority<td align=right>84.60<td align=right>87.10<td align=right>3.0%
  <tr><th>Total<td align=right>1,893.25<td align=right>1,968.40<td align=right>4.0%
  </table><table style="width:65%;margin-left:35%">
  <tr><td>Charge 01.04.2031 to 31.03.2032<td align=right>£1,968.40
  <tr><td>Less 25% sole occupier discount<td align=right>-£492.10
  <tr><td>Brought forward from earlier years<td align=right>£42.00
  <tr><th>AMOUNT PAYABLE<th align=right>£1,518.30
  </table><p>You need do nothing. We will collect these instalments by Direct Debit from the account ending 2290.<table class=g>
  <tr><td>05.04.2031 £159.30<td>05.05.2031 £151.00<td>05.06.2031 £151.00<td>05.07.2031 £151.00<td>05.08.2031 £151.00
  <tr><td>05.09.2031 £151.00<td>05.10.2031 £151.00<td>05.11.2031 £151.00<td>05.12.2031 £151.00<td>05.01.2032 £151.00
  </table><footer>Tell us within 21 days if another adult moves in, or you may face a £70 penalty. On a low income? You may qualify for Council Tax Support: ring 01632 960442. Revenues, Corn Hall, Aldermouth AM1 1AA. A fictitious bill.</footer>
