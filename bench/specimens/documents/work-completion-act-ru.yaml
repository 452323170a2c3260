locale: ru_RU
form: pdf
fields:
  act_number: {type: identifier, description: '', value: '317', also: {document_no: '', номер_акта: ''}}
  act_date: {type: date, description: '', value: '2026-09-30', also: {document_date: '', дата_акта: ''}}
  contractor: {type: organization, description: (Исполнитель), value: ООО «Северный Контур-Сервис», also: {service_provider: '', исполнитель: ''}}
  contractor_inn: {type: identifier, description: '', value: '7899041276', also: {provider_tax_id: '', инн_исполнителя: ''}}
  customer: {type: organization, description: '', value: АО «Ладожская мануфактура», also: {client_name: '', заказчик: ''}}
  customer_kpp: {type: identifier, description: (КПП), value: '479901001', also: {client_registration_reason_code: '', кпп_заказчика: ''}}
  contract_number: {type: identifier, description: '', value: 14-ТО/25, also: {agreement_ref: the contract the work was done under, номер_договора: ''}}
  contract_date: {type: date, description: '', value: '2025-02-03', also: {agreement_signed: '', дата_договора: ''}}
  total: {type: money, description: '', value: 87600, also: {amount_with_vat: '', итого: ''}}
  vat: {type: money, description: '', value: 14600, also: {tax_included: '', сумма_ндс: ''}}
  customer_signatory_position: {type: text, description: '', value: Главный инженер, also: {client_signer_title: '', должность_подписанта_заказчика: ''}}
  has_complaints: {type: boolean, description: Whether the customer has objections, value: false, also: {claims_raised: '', есть_претензии: ''}}
  payment_due: {type: date, description: '', value: null, also: {pay_by: '', срок_оплаты: ''}}
  services: {type: rows, columns: {service: {type: text, description: ''}, quantity: {type: number, description: ''}, amount: {type: money, description: ''}}, description: '', value: [{service: Обслуживание вентиляции за сентябрь, quantity: 1, amount: 54000}, {service: Замена карманных фильтров, quantity: 12, amount: 22800}, {service: Аварийный выезд, quantity: 3, amount: 10800}]}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:8.5pt DejaVu Sans}.g{border:2px solid}th{text-align:center}</style>
  <h2 style="border-bottom:2px solid">Акт № 317 от 30 сентября 2026 г.</h2><table>
  <tr><td>Исполнитель:</td><td><b>ООО «Северный Контур-Сервис», ИНН 7899041276, КПП 789901001, 196999, Санкт-Петербург, Котельный проезд, д. 8, лит. Б, р/с 40702810900990004127, БИК 044099701</b></td></tr>
  <tr><td>Заказчик:</td><td><b>АО «Ладожская мануфактура», ИНН 4799018835, КПП 479901001, 187999, г. Волхов, ул. Ткацкая, д. 21, тел. (81363) 5-55-01</b></td></tr>
  <tr><td>Основание:</td><td>Договор № 14-ТО/25 от 03.02.2025; счёт № 402 от 25.09.2026</td></tr>
  </table><table class=g>
  <tr><th>№</th><th>Наименование работ, услуг</th><th>Кол-во</th><th>Ед.</th><th>Цена</th><th>Сумма</th></tr>
  <tr><td>1</td><td>Обслуживание вентиляции за сентябрь</td><td class="r">1</td><td>мес</td><td class="r">54 000,00</td><td class="r">54 000,00</td></tr>
  <tr><td>2</td><td>Замена карманных фильтров</td><td class="r">12</td><td>шт</td><td class="r">1 900,00</td><td class="r">22 800,00</td></tr>
  <tr><td>3</td><td>Аварийный выезд</td><td class="r">3</td><td>ч</td><td class="r">3 600,00</td><td class="r">10 800,00</td></tr>
  </table><table style="width:auto;margin-left:auto;font-weight:700">
  <tr><td class="r">Итого:</td><td class="r">87 600,00</td></tr>
  <tr><td class="r">В том числе НДС:</td><td class="r">14 600,00</td></tr>
  </table>Всего оказано услуг 3, на сумму 87 600,00 руб.<br><b>Восемьдесят семь тысяч шестьсот рублей 00 копеек</b><p style="border-bottom:2px solid;padding-bottom:8px">Работы приняты в полном объёме, замечаний к их качеству и срокам у заказчика нет. Гарантия на материалы — 6 месяцев.</p><div class="f e"><div><b>ИСПОЛНИТЕЛЬ</b><br>Генеральный директор<br><br>_______________ Веретьев А. Л.<br>М.П.</div><div><b>ЗАКАЗЧИК</b><br>Главный инженер<br><br>_______________ Шумилова Е. Р.<br>по доверенности № 9 от 12.01.2026</div></div><p class=s>Документ вымышленный.</p>
