locale: pl_PL
form: pdf
fields:
  invoice_number: {type: identifier, description: '', value: FV/0214/06/2026, also: {document_id: '', numer_faktury: ''}}
  issue_date: {type: date, description: '', value: '2026-06-19', also: {invoice_date: '', data_wystawienia: ''}}
  sale_date: {type: date, description: (Data sprzedaży), value: '2026-06-17', also: {supply_date: '', data_sprzedazy: ''}}
  seller: {type: organization, description: '', value: Hurtownia Żuraw Sp. z o.o., also: {vendor_name: '', sprzedawca: ''}}
  seller_nip: {type: identifier, description: '', value: 739-990-41-27, also: {vendor_tax_id: '', nip_sprzedawcy: ''}}
  buyer_nip: {type: identifier, description: '', value: 845-199-07-63, also: {customer_tax_id: '', nip_nabywcy: ''}}
  buyer_address: {type: postal-address, description: '', value: 'ul. Szuwarowa 5, 11-500 Giżycko', also: {billing_address: '', adres_nabywcy: ''}}
  total_net: {type: money, description: '', value: 2150, also: {subtotal: all rates together, razem_netto: ''}}
  vat_23: {type: money, description: VAT at the 23% rate, value: 211.6, also: {standard_rate_tax: '', kwota_vat_23: ''}}
  left_to_pay: {type: money, description: '', value: 1423.1, also: {balance_due: '', pozostalo_do_zaplaty: ''}}
  payment_method: {type: text, description: '', value: przelew, also: {paid_by: '', sposob_platnosci: ''}}
  issued_by: {type: person-name, description: '', value: Bożena Kuligowska, also: {prepared_by: '', wystawil: ''}}
  received_by: {type: person-name, description: '', value: null, also: {recipient_signatory: '', odebral: ''}}
  items: {type: rows, columns: {name: {type: text, description: ''}, quantity: {type: number, description: ''}, net: {type: money, description: ''}, vat_rate: {type: percent, description: ''}}, description: '', value: [{name: Mąka pszenna 25 kg, quantity: 12, net: 780, vat_rate: 0.05}, {name: Olej rzepakowy 10 l, quantity: 6, net: 450, vat_rate: 0.05}, {name: Pojemnik obiadowy 200 szt., quantity: 8, net: 920, vat_rate: 0.23}]}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:8pt DejaVu Sans}h3,th{background:#ddd;border-top:1px solid;text-align:center}</style>
  <div style="width:52mm;margin-left:auto" class=c><h3>Miejsce wystawienia</h3>Olsztyn<h3>Data sprzedaży</h3>17-06-2026<h3>Data wystawienia</h3>19-06-2026</div><div class="f e"><div><h3>Sprzedawca</h3>Hurtownia Żuraw Sp. z o.o.<br>ul. Składowa 41<br>10-421 Olsztyn<br>NIP: 739-990-41-27</div><div><h3>Nabywca</h3>Bar Pod Sielawą s.c.<br>ul. Szuwarowa 5<br>11-500 Giżycko<br>NIP: 845-199-07-63</div></div><h1 class=c>Faktura VAT FV/0214/06/2026</h1><table class=g>
  <tr><th>Lp.</th><th>Nazwa towaru</th><th>Ilość</th><th>j.m.</th><th>Cena netto</th><th>VAT</th><th>Wartość netto</th></tr>
  <tr><td>1</td><td>Mąka pszenna 25 kg</td><td class="r">12</td><td>wor.</td><td class="r">65,00</td><td class="r">5%</td><td class="r">780,00</td></tr>
  <tr><td>2</td><td>Olej rzepakowy 10 l</td><td class="r">6</td><td>szt.</td><td class="r">75,00</td><td class="r">5%</td><td class="r">450,00</td></tr>
  <tr><td>3</td><td>Pojemnik obiadowy 200 szt.</td><td class="r">8</td><td>op.</td><td class="r">115,00</td><td class="r">23%</td><td class="r">920,00</td></tr>
  </table><div class=f><div>Sposób płatności: przelew<br>Termin: 03-07-2026 (14 dni)<br>Konto: 41 1999 0004 0000 7712 0418 2290<br>Do dokumentu WZ 388/2026</div><table class=g>
  <tr><th>według stawki</th><th>netto</th><th>kwota VAT</th><th>brutto</th></tr>
  <tr><td>23%</td><td class="r">920,00</td><td class="r">211,60</td><td class="r">1 131,60</td></tr>
  <tr><td>5%</td><td class="r">1 230,00</td><td class="r">61,50</td><td class="r">1 291,50</td></tr>
  <tr><td><b>Razem</b></td><td class="r">2 150,00</td><td class="r">273,10</td><td class="r">2 423,10</td></tr>
  </table></div><p class=r>Zapłacono: 1 000,00 PLN<br><b>Pozostało do zapłaty: 1 423,10 PLN</b><br>Słownie: tysiąc czterysta dwadzieścia trzy PLN 10/100</p><div class="f e c"><div class=b>Bożena Kuligowska<br><br><span class="k">Podpis osoby upoważnionej do wystawienia</span></div><div class=b><br><br><span class="k">Podpis osoby upoważnionej do odbioru</span></div></div><p class=s>Dokument fikcyjny.</p>
