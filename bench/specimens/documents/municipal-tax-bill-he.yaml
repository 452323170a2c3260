locale: he_IL
form: pdf
fields:
  municipality: {type: organization, description: '', value: עיריית גבעת אלומים, also: {issuing_authority: '', רשות_מקומית: ''}}
  payer: {type: person-name, description: Holder of the property, value: נועה ברקוביאן, also: {ratepayer_name: '', שם_המחזיק: ''}}
  payer_number: {type: identifier, description: (מספר משלם), value: '40418827', also: {account_no: '', מספר_משלם: ''}}
  property_number: {type: identifier, description: '', value: 7120-034, also: {premises_id: '', מספר_נכס: ''}}
  property_address: {type: text, description: '', value: הדוכיפת 12 דירה 5, also: {premises_location: '', כתובת_הנכס: ''}}
  period_start: {type: date, description: '', value: '2026-03-01', also: {billing_from: '', תחילת_תקופה: ''}}
  dwelling_area: {type: number, description: 'm², without storage', value: 94, also: {residential_sqm: '', שטח_מגורים: ''}}
  zone: {type: text, description: '', value: ב, also: {tariff_area: '', אזור: ''}}
  discount_rate: {type: percent, description: '', value: 0.1, also: {relief_percent: '', שיעור_הנחה: ''}}
  total_due: {type: money, description: '', value: 1012.4, also: {amount_to_pay: '', סכום_לתשלום: ''}}
  due_date: {type: date, description: '', value: '2026-03-31', also: {last_payment_day: '', מועד_אחרון_לתשלום: ''}}
  previous_debt: {type: money, description: '', value: null, also: {arrears: '', חוב_קודם: ''}}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:9pt DejaVu Sans}th{background:#d8ecf5}.r{text-align:left}</style>
  <div dir="rtl"><div class=f><div><h1>עיריית גבעת אלומים</h1>אגף הכנסות, שדרות הרימון 3<br>מוקד: 08-5550106</div><div class="b c"><h2>חשבון ארנונה תקופתי</h2>01/03/2026 עד 30/04/2026<br>הופק ביום 22/02/2026</div></div><p>לכבוד<br><b>נועה ברקוביאן</b><br>ת.ד. 418, גבעת אלומים 7999100</p><table class=g>
  <tr><th>מספר משלם</th><th>מספר נכס</th><th>כתובת הנכס</th><th>גוש</th><th>חלקה</th><th>אזור</th></tr>
  <tr><td>40418827</td><td>7120-034</td><td>הדוכיפת 12 דירה 5</td><td>3991</td><td>58</td><td>ב</td></tr>
  </table><table>
  <tr><th>סוג החיוב</th><th>שטח במ״ר</th><th>תעריף שנתי</th><th class="r">סכום בש״ח</th></tr>
  <tr><td>מגורים</td><td>94</td><td>64.20</td><td class="r">1,005.80</td></tr>
  <tr><td>מחסן</td><td>6</td><td>38.20</td><td class="r">38.20</td></tr>
  <tr><td>הנחת מילואים 10%</td><td></td><td></td><td class="r">-104.40</td></tr>
  <tr><td>אגרת שמירה</td><td></td><td></td><td class="r">72.80</td></tr>
  <tr><td>יתרת חוב קודם</td><td></td><td></td><td></td></tr>
  <tr><th colspan="3">סה״כ לתשלום</th><th class="r">1,012.40</th></tr>
  </table><p>החיוב השנתי לפני הנחות הוא 6,264.00 ש״ח. המשלמים בהוראת קבע זכאים להנחה של 2%. אפשר להגיש השגה בתוך 90 יום.</p><div style="border-top:1px dashed;margin-top:20mm"><h3>ספח לתשלום בבנק</h3><table class=g>
  <tr><td><span class="k">מספר שובר</span>26020077431</td><td><span class="k">לתשלום עד</span>31/03/2026</td><td><span class="k">הסכום</span>₪ 1,012.40</td></tr>
  </table></div><p class=s>מסמך בדיוני לדוגמה בלבד.</p></div>
