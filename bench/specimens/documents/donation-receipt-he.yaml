locale: he_IL
form: pdf
fields:
  receipt_number: {type: identifier, description: '', value: '20931', also: {document_no: '', מספר_קבלה: ''}}
  receipt_date: {type: date, description: '', value: '2026-12-08', also: {issued_on: '', תאריך_הקבלה: ''}}
  charity: {type: organization, description: '', value: עמותת אור בשדות, also: {recipient_organization: '', שם_העמותה: ''}}
  charity_number: {type: identifier, description: '', value: '580990412', also: {nonprofit_registration: '', מספר_עמותה: ''}}
  donor: {type: person-name, description: '', value: אביתר גולדנר, also: {received_from: '', שם_התורם: ''}}
  donor_id: {type: identifier, description: (ת.ז.), value: 039904172, also: {donor_national_id: '', תעודת_זהות: ''}}
  total: {type: money, description: Amount donated, value: 1800, also: {gift_amount: '', סכום_התרומה: ''}}
  purpose: {type: text, description: '', value: מלגות לנוער בסיכון, also: {designated_fund: what the gift is for, ייעוד_התרומה: ''}}
  cheque_number: {type: identifier, description: '', value: '5000417', also: {check_no: '', מספר_המחאה: ''}}
  approval_valid_until: {type: date, description: Expiry of the charity's tax approval, value: '2027-12-31', also: {tax_status_expiry: '', תוקף_אישור_מס: ''}}
  signed_by: {type: person-name, description: '', value: תמר אלקיים, also: {issuer_name: '', שם_החותם: ''}}
  donor_phone: {type: phone, description: '', value: null, also: {contributor_tel: '', טלפון_התורם: ''}}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:9.5pt DejaVu Sans}th{border-bottom:2px solid #693}.b{border-radius:8px}</style>
  <div dir="rtl"><div class=c style="background:#eef5e2;padding:6px"><h1>עמותת אור בשדות</h1>ע״ר 580990412 · דרך הבוסתן 7, עפולה · טל׳ 04-5550183</div><div class=f><h2>קבלה על תרומה מס׳ 20931</h2><span>מקור<br>08.12.2026</span></div><div class=b><table>
  <tr><td>התקבל מאת:</td><td><b>אביתר גולדנר</b></td><td>ת.ז.:</td><td>039904172</td></tr>
  <tr><td>כתובת:</td><td>סמטת הארז 4, חיפה</td><td>טלפון:</td><td></td></tr>
  <tr><td>עבור:</td><td>מלגות לנוער בסיכון</td><td>מס׳ תורם:</td><td>1188</td></tr>
  </table></div><table>
  <tr><th>אמצעי תשלום</th><th>בנק</th><th>סניף</th><th>אסמכתא</th><th>תאריך פירעון</th><th>סכום</th></tr>
  <tr><td>המחאה</td><td>99</td><td>614</td><td>5000417</td><td>15.12.2026</td><td>1,500.00</td></tr>
  <tr><td>מזומן</td><td></td><td></td><td></td><td>07.12.2026</td><td>300.00</td></tr>
  <tr><td colspan="5"><b>סה״כ שקלים חדשים</b></td><td><b>1,800.00</b></td></tr>
  </table><p>תודה מקרב לב! מתחילת השנה תרמת לנו 4,200 ש״ח, ובזכות תורמים כמוך חולקו 64 מלגות.</p><p>לעמותה אישור מס לעניין תרומות, תיק 951207733, שתוקפו עד 31.12.2027.</p><div class=c style="width:50mm;margin-right:auto">תמר אלקיים<hr>גזברית</div><p class=s>הקבלה תקפה לאחר פירעון ההמחאה. זהו מסמך בדיוני.</p></div>
