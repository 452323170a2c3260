locale: es_AR
form: pdf
fields:
  landlord: {type: person-name, description: '', value: Norberto Aníbal Scarpatti, also: {lessor_name: '', locador: ''}}
  tenant: {type: person-name, description: '', value: Camila Belén Urrutibeity, also: {lessee_name: '', locataria: ''}}
  tenant_id: {type: identifier, description: Tenant's DNI, value: 38.904.117, also: {lessee_national_id: '', dni_locatario: ''}}
  guarantor: {type: person-name, description: '', value: Hugo Urrutibeity, also: {co_signer: '', fiador: ''}}
  property_address: {type: postal-address, description: '', value: 'Pasaje Los Ceibos 1482, piso 3° B, Rosario', also: {premises: the flat being let, domicilio_inmueble: ''}}
  term: {type: duration, description: '', value: P24M, also: {lease_length: '', plazo: ''}}
  start_date: {type: date, description: '', value: '2026-03-01', also: {commencement: '', fecha_inicio: ''}}
  end_date: {type: date, description: '', value: '2028-02-29', also: {expiry: '', vencimiento_contrato: ''}}
  monthly_rent: {type: money, description: Initial rent, value: 485000, also: {rent_amount: '', alquiler_mensual: ''}}
  deposit: {type: money, description: '', value: 520000, also: {security_deposit: '', deposito_garantia: ''}}
  late_interest: {type: percent, description: Daily rate, value: 0.002, also: {late_payment_penalty_rate: '', interes_punitorio: ''}}
  pets_allowed: {type: boolean, description: '', value: true, also: {animals_permitted: '', admite_mascotas: ''}}
  permitted_use: {type: text, description: (Destino), value: vivienda familiar, also: {purpose_of_lease: '', destino: ''}}
  landlord_bank_account: {type: identifier, description: CBU for the rent, value: null, also: {payment_account: '', cbu: ''}}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:9.5pt/1.5 DejaVu Serif;padding:8mm 4mm 0 20mm}p{text-align:justify;margin:5px 0}</style>
  <h2 class=c><u>CONTRATO DE LOCACIÓN</u></h2><p>Entre el Sr. <b>Norberto Aníbal Scarpatti</b>, DNI 12.775.340, con domicilio en Bv. del Puerto 655, Funes, en adelante EL LOCADOR, y la Srta. <b>Camila Belén Urrutibeity</b>, DNI 38.904.117, en adelante LA LOCATARIA, se acuerda:</p>
  <p><u>PRIMERA (Objeto):</u> Se da en locación el departamento de Pasaje Los Ceibos 1482, piso 3° B, Rosario, de 54 m², que se destinará solamente a vivienda familiar.</p>
  <p><u>SEGUNDA (Plazo):</u> Se pacta por 24 meses, desde el 1° de marzo de 2026 hasta el 29 de febrero de 2028. Pasados 6 meses podrá rescindirse avisando con 30 días.</p>
  <p><u>TERCERA (Precio):</u> El canon inicial es de PESOS CUATROCIENTOS OCHENTA Y CINCO MIL ($ 485.000.-) por mes, ajustable cada cuatro meses, y se transferirá del 1 al 10 a la cuenta que EL LOCADOR indique. La mora devengará un 0,2% diario.</p>
  <p><u>CUARTA:</u> Las expensas, hoy de $ 74.300.-, y el 50% de la tasa municipal corren por cuenta de LA LOCATARIA, quien podrá tener un perro o un gato.</p>
  <p><u>QUINTA:</u> En este acto se entregan $ 520.000.- en garantía, que se restituirán con la devolución de las llaves.</p>
  <p><u>SEXTA:</u> El Sr. Hugo Urrutibeity, DNI 16.208.951, domiciliado en Las Calandrias 90, Pergamino, se constituye en fiador solidario.</p>
  <p>Se firman tres ejemplares en Rosario, el 19 de febrero de 2026, ante la corredora Silvina Prat (Mat. 1873).</p><div class="f c" style="margin-top:18mm"><div>......................<br>Locador</div><div>......................<br>Locataria</div><div>......................<br>Fiador</div></div><div class=s>Contrato ficticio.</div>
