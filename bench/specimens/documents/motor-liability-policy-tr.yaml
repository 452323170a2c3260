locale: tr_TR
form: pdf
fields:
  policy_number: {type: identifier, description: (Poliçe No), value: '310448827', also: {contract_no: '', police_no: ''}}
  insurer: {type: organization, description: '', value: Yelkovan Sigorta A.Ş., also: {insurance_company: '', sigorta_sirketi: ''}}
  agency: {type: organization, description: '', value: Karataşlı Aracılık Ltd. Şti., also: {intermediary: '', acente: ''}}
  insured: {type: person-name, description: '', value: Nilüfer Akçagöz, also: {policyholder_name: '', sigortali: ''}}
  start_date: {type: date, description: '', value: '2026-05-12', also: {cover_from: '', baslangic_tarihi: ''}}
  end_date: {type: date, description: '', value: '2027-05-12', also: {cover_to: '', bitis_tarihi: ''}}
  plate: {type: identifier, description: '', value: 35 ZKR 417, also: {vehicle_registration: '', plaka: ''}}
  model_year: {type: integer, description: '', value: 2020, also: {vehicle_year: '', model_yili: ''}}
  usage_type: {type: text, description: (Kullanım Tarzı), value: Hususi Otomobil, also: {vehicle_class: '', kullanim_tarzi: ''}}
  property_limit_per_vehicle: {type: money, description: '', value: 400000, also: {damage_cover_each_vehicle: '', maddi_arac_basina: ''}}
  net_premium: {type: money, description: '', value: 8400, also: {premium_before_tax: '', net_prim: ''}}
  gross_premium: {type: money, description: '', value: 9408, also: {total_payable: '', brut_prim: ''}}
  insured_email: {type: email, description: '', value: null, also: {customer_email: '', sigortali_eposta: ''}}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:8pt DejaVu Sans Condensed}h3{background:#b12;color:#fff;padding:2px 4px}</style>
  <div class=f><h2>Yelkovan Sigorta A.Ş.</h2><b class=r>ZORUNLU MALİ SORUMLULUK<br>(TRAFİK) SİGORTA POLİÇESİ</b></div><table class=g>
  <tr><th>Poliçe No</th><th>Yenileme</th><th>Önceki Poliçe</th><th>Tanzim Tarihi</th><th>Başlama Tarihi</th><th>Bitiş Tarihi</th><th>Süre</th></tr>
  <tr><td>310448827</td><td>2</td><td>298117340</td><td>08/05/2026</td><td>12/05/2026</td><td>12/05/2027</td><td>365 gün</td></tr>
  </table><div class="f e"><div><h3>SİGORTALI</h3><table>
  <tr><td>Adı Soyadı</td><td>: Nilüfer Akçagöz</td></tr>
  <tr><td>T.C. No</td><td>: 41•••••••62</td></tr>
  <tr><td>Adres</td><td>: Zeytinlik Mah. 1188 Sok. No:7 Urla / İZMİR</td></tr>
  <tr><td>E-posta</td><td>:</td></tr>
  </table></div><div><h3>ACENTE</h3><table>
  <tr><td>Unvanı</td><td>: Karataşlı Aracılık Ltd. Şti.</td></tr>
  <tr><td>Levha No</td><td>: T0994-KR41</td></tr>
  <tr><td>Telefon</td><td>: 0232 555 01 74</td></tr>
  <tr><td>E-posta</td><td>: police@karatasli.example</td></tr>
  </table></div></div><h3>ARAÇ BİLGİLERİ</h3><table>
  <tr><td>Plaka</td><td>: 35 ZKR 417</td><td>Marka / Tip</td><td>: TORAN Lale 1.4</td><td>Model Yılı</td><td>: 2020</td></tr>
  <tr><td>Kullanım Tarzı</td><td>: Hususi Otomobil</td><td>Şasi No</td><td>: NMX35600006R41882</td><td>Basamak</td><td>: 6</td></tr>
  </table><div class="f e"><div><h3>TEMİNATLAR (TL)</h3><table class=g>
  <tr><th></th><th>Araç / Kişi Başına</th><th>Kaza Başına</th></tr>
  <tr><td>Maddi</td><td class="r">400.000,00</td><td class="r">800.000,00</td></tr>
  <tr><td>Sağlık Gideri</td><td class="r">3.600.000,00</td><td class="r">18.000.000,00</td></tr>
  <tr><td>Sakatlanma ve Ölüm</td><td class="r">3.600.000,00</td><td class="r">18.000.000,00</td></tr>
  </table></div><div><h3>PRİM BİLGİLERİ</h3><table>
  <tr><td>Net Prim</td><td class="r">8.400,00</td></tr>
  <tr><td>Trafik Fonu</td><td class="r">420,00</td></tr>
  <tr><td>Güvence Hesabı</td><td class="r">168,00</td></tr>
  <tr><td>Gider Vergisi</td><td class="r">420,00</td></tr>
  <tr><td><b>Ödenecek Brüt Prim</b></td><td class="r"><b>9.408,00 TL</b></td></tr>
  </table></div></div>%20 hasarsızlık indirimi uygulanmıştır. Peşinat 3.136,00 TL olup kalanı iki taksitte alınır.<p class=s>Hasar ihbarı: 0850 555 09 09. Bu belge kurgusaldır.</p>
