locale: ar_AE
form: pdf
fields:
  licence_number: {type: identifier, description: (رقم الرخصة), value: '904417', also: {permit_no: '', رقم_الرخصة: ''}}
  trade_name: {type: organization, description: '', value: شركة نجمة الساحل للتجارة, also: {business_name: '', الاسم_التجاري: ''}}
  legal_form: {type: text, description: '', value: شركة ذات مسؤولية محدودة, also: {entity_type: '', الشكل_القانوني: ''}}
  issue_date: {type: date, description: First issue, value: '2019-04-15', also: {established_on: '', تاريخ_الإصدار: ''}}
  expiry_date: {type: date, description: '', value: '2027-04-14', also: {valid_until: '', تاريخ_الانتهاء: ''}}
  register_number: {type: identifier, description: Commercial register number, value: '1588203', also: {company_registration: '', رقم_السجل_التجاري: ''}}
  manager: {type: person-name, description: '', value: سامر يوسف الحلواني, also: {managing_director: '', المدير: ''}}
  capital: {type: money, description: '', value: 300000, also: {share_capital: '', رأس_المال: ''}}
  activities: {type: text, cardinality: many, description: '', value: [تجارة الأدوات المنزلية, تجارة مواد التغليف], also: {licensed_business_lines: '', الأنشطة: ''}}
  phone: {type: phone, description: Landline of the business, value: 06-5550142, also: {company_tel: not the mobile, الهاتف: ''}}
  fees_paid: {type: money, description: '', value: 12350, also: {renewal_cost: '', الرسوم: ''}}
  fax: {type: phone, description: '', value: null, also: {fax_number: '', الفاكس: ''}}
  partners: {type: rows, columns: {name: {type: person-name, description: ''}, share: {type: percent, description: ''}}, description: '', value: [{name: مريم راشد المزروعي, share: 0.6}, {name: سامر يوسف الحلواني, share: 0.4}]}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:9.5pt DejaVu Sans}h3{background:#865;color:#fff;padding:3px 8px}.l td:nth-child(odd){background:#f3ede4}</style>
  <div dir="rtl"><div class=f><b>دائرة التراخيص الاقتصادية<br>مدينة المرجان</b><h1>رخصة تجارية</h1></div><h3>تفاصيل الرخصة</h3><table class="g l">
  <tr><td>رقم الرخصة</td><td>904417</td><td>رقم السجل التجاري</td><td>1588203</td></tr>
  <tr><td>الاسم التجاري</td><td colspan="3">شركة نجمة الساحل للتجارة</td></tr>
  <tr><td>الشكل القانوني</td><td>شركة ذات مسؤولية محدودة</td><td>عضوية الغرفة</td><td>317740</td></tr>
  <tr><td>تاريخ الإصدار</td><td>15/04/2019</td><td>تاريخ الانتهاء</td><td>14/04/2027</td></tr>
  <tr><td>رأس المال</td><td>300,000 درهم</td><td>آخر تجديد</td><td>09/04/2026</td></tr>
  </table><h3>أطراف الرخصة</h3><table>
  <tr><th>رقم الشخص</th><th>الاسم</th><th>الجنسية</th><th>الصفة</th><th>الحصة</th></tr>
  <tr><td>441208</td><td>مريم راشد المزروعي</td><td>الإمارات</td><td>شريك</td><td>60%</td></tr>
  <tr><td>587113</td><td>سامر يوسف الحلواني</td><td>الأردن</td><td>شريك ومدير</td><td>40%</td></tr>
  </table><div class="f e"><div><h3>الأنشطة</h3><ul><li>تجارة الأدوات المنزلية<li>تجارة مواد التغليف</ul></div><div><h3>العنوان</h3>مكتب 204، بناية اللؤلؤ، شارع الميناء<br>ص.ب: 77120<br>هاتف: <span dir="ltr">06-5550142</span><br>فاكس:<br>متحرك: <span dir="ltr">050-5550918</span></div></div><p>سُددت رسوم قدرها 12,350 درهم بموجب الإيصال رقم 26118840. غرامة التأخر في التجديد 250 درهم عن كل شهر.</p><p class=s>تاريخ الطباعة 10/04/2026. هذه وثيقة وهمية لأغراض العرض.</p></div>
