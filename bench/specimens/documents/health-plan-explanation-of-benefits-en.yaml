locale: en_US
form: pdf
fields:
  patient_name: {type: text, description: '', value: Mateo Lindqvist, also: {patient: '', treated_person: 'who got the care, may differ from the subscriber'}}
  subscriber_name: {type: text, description: '', value: Annika Lindqvist, also: {member: the primary plan holder, enrollee: ''}}
  member_id: {type: identifier, description: '', value: ZQH884120577, also: {subscriber_id: '', insurance_id: number on the health card}}
  claim_number: {type: text, description: '', value: 31118C0447200, also: {claim_id: '', icn: payer's control number for the claim}}
  provider: {type: organization, description: '', value: Bayfield Orthopedic Associates, also: {rendering_facility: '', billed_by: practice that sent the claim}}
  service_date: {type: date, description: '', value: '2031-04-21', also: {dos: '', visit_date: when care was given}}
  total_billed: {type: money, description: '', value: 865, also: {provider_charges: total before discounts, amount_charged: ''}}
  total_allowed: {type: money, description: '', value: 472, also: {negotiated_amount: '', allowed_amount: for the whole claim}}
  plan_paid: {type: money, description: '', value: 257.6, also: {insurer_payment: total benefit, paid_to_provider: ''}}
  patient_responsibility: {type: money, description: '', value: 214.4, also: {you_owe: '', member_share: What the provider may bill the patient}}
  family_deductible_remaining: {type: money, description: '', value: 1130, also: {deductible_left_family: '', fam_ded_balance: still to be met this year by the family}}
  in_network: {type: boolean, description: '', value: true, also: {participating_provider: is the provider contracted, network_status: ''}}
  procedure_codes: {type: identifier, cardinality: many, description: '', value: ['99203', '73110', '29075'], also: {cpt_codes: '', service_codes: code of each line}}
  prior_auth_number: {type: text, description: '', value: null, also: {authorization_id: '', precert_no: ''}}
  service_lines: {type: rows, columns: {billed: {type: money, description: ''}, allowed: {type: money, description: ''}, paid: {type: money, description: paid by the plan}}, description: '', value: [{billed: 310, allowed: 182, paid: 25.6}, {billed: 165, allowed: 78, paid: 62.4}, {billed: 390, allowed: 212, paid: 169.6}]}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  @page{size:letter landscape}body{font:9pt Calibri,sans-serif}.k{background:#e3f1f7;padding:9px}.g th{background:#06607f;color:#fff;font-size:7.5pt}</style>
  <div class=f><div><h1>Evergrove Health</h1>Annika Lindqvist<br>64 Spindrift Way<br>Bayfield, WA 98999</div><div><h2>Explanation of Benefits</h2>THIS IS NOT A BILL<br>Statement date May 9, 2031<br>Group 40771 / Tollan Marine Supply</div><div class=k>Subscriber: Annika Lindqvist<br>ID: ZQH884120577<br>You may owe your provider<h1>$214.40</h1></div></div>
  <p><b>Claim 31118C0447200 for Mateo Lindqvist</b> | Received 04/28/31 | Patient acct 55-1902<br>Bayfield Orthopedic Associates is part of your plan's network.<table class=g>
  <tr><th>Date of service<th>Service<th align=right>Amount billed<th align=right>Plan discount<th align=right>Amount allowed<th align=right>Deductible<th align=right>Coinsurance<th align=right>Plan paid<th align=right>Your share<th>Note
  <tr><td>04/21/31<td>99203 Office visit<td align=right>310.00<td align=right>128.00<td align=right>182.00<td align=right>150.00<td align=right>6.40<td align=right>25.60<td align=right>156.40<td>A1
  <tr><td>04/21/31<td>73110 Wrist X-ray<td align=right>165.00<td align=right>87.00<td align=right>78.00<td align=right>0.00<td align=right>15.60<td align=right>62.40<td align=right>15.60<td>A1
  <tr><td>04/21/31<td>29075 Cast<td align=right>390.00<td align=right>178.00<td align=right>212.00<td align=right>0.00<td align=right>42.40<td align=right>169.60<td align=right>42.40<td>A1
  <tr><td colspan=2><b>Claim totals</b><td align=right>865.00<td align=right>393.00<td align=right>472.00<td align=right>150.00<td align=right>64.40<td align=right>257.60<td align=right>214.40<td>
  </table><div class=f><table>
  <tr><th>2031 so far<th align=right>Limit<th align=right>Met<th align=right>Remaining
  <tr><td>Individual deductible<td align=right>$750<td align=right>$750.00<td align=right>$0.00
  <tr><td>Family deductible<td align=right>$2,250<td align=right>$1,120.00<td align=right>$1,130.00
  <tr><td>Family out-of-pocket<td align=right>$9,000<td align=right>$1,404.90<td align=right>$7,595.10
  </table><p>A1: The provider agreed to a lower rate and cannot bill you the difference. No prior authorization was needed.<br>You may appeal within 180 days: call 1-877-555-0108.</div><footer>EOB-7. Everything here is fictitious.</footer>
