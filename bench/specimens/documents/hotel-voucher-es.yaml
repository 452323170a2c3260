locale: es_ES
form: pdf
fields:
  booking_reference: {type: identifier, description: The agency's locator (Localizador), value: 7QX4LM, also: {reservation_code: 'the agency''s, not the hotel''s', localizador: ''}}
  hotel_confirmation: {type: identifier, description: '', value: 5530-184, also: {supplier_reference: the hotel's own number for the booking, confirmacion_hotel: ''}}
  hotel: {type: organization, description: '', value: Hotel Mirador de Tajuya, also: {property_name: '', establecimiento: ''}}
  hotel_phone: {type: phone, description: '', value: +34 922 555 071, also: {property_tel: '', telefono_hotel: ''}}
  guests: {type: person-name, cardinality: many, description: '', value: [Álvaro Requejo Sanz, Nuria Pallarés Gil, Teo Requejo Pallarés], also: {traveller_names: everyone staying, huespedes: ''}}
  check_in: {type: date, description: '', value: '2026-08-08', also: {arrival: '', entrada: ''}}
  check_out: {type: date, description: '', value: '2026-08-15', also: {departure: '', salida: ''}}
  nights: {type: integer, description: '', value: 7, also: {length_of_stay: '', noches: ''}}
  room_type: {type: text, description: '', value: Doble superior vista mar con cama supletoria, also: {accommodation: '', tipo_habitacion: ''}}
  board: {type: text, description: (Régimen), value: Media pensión, also: {meal_plan: '', regimen: ''}}
  free_cancellation_until: {type: date, description: '', value: '2026-08-01', also: {cancel_deadline: last day without a charge, limite_cancelacion_gratuita: ''}}
  total_price: {type: money, description: '', value: null, also: {booking_total: price of the whole stay, importe_total: ''}}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:9pt DejaVu Sans}h1{color:#e46}.b{border-color:#bbb}</style>
  <div class=f><div><h1>BONO DE HOTEL</h1>Preséntelo en recepción</div><div class=r><b>Viajes Cierzo Azul</b><br>Tel. +34 976 555 230<br>Le atendió: Marta Lahoz<br>Emitido 21 may 2026</div></div><div style="background:#fdebee;padding:8px">Localizador <b style="font-size:15pt">7QX4LM</b> &nbsp; Expediente 26/00931 &nbsp; Conf. proveedor 5530-184</div><div class=b style="float:right;width:62mm;margin:8px"><div class="f c"><div><span class="k">ENTRADA</span><b>8 ago 2026</b><br>desde 15:00</div><div><span class="k">SALIDA</span><b>15 ago 2026</b><br>hasta 12:00</div></div>7 noches · 1 habitación · 2 adultos y 1 niño</div><h2>Hotel Mirador de Tajuya ★★★★</h2>Camino de la Cumbrecita, 52<br>38760 Los Llanos (La Palma)<br>+34 922 555 071<h3>Servicios incluidos</h3>1 × Doble superior vista mar con cama supletoria<br>Régimen: Media pensión<h3>Viajeros</h3><ol><li>Álvaro Requejo Sanz (titular)<li>Nuria Pallarés Gil<li>Teo Requejo Pallarés, 8 años</ol><h3>Observaciones</h3>Llegada prevista a las 21:40. Aparcamiento: 9 € al día, de pago directo. Se pedirá una fianza de 100 €.<h3>Anulaciones</h3>Sin gastos hasta el 1 de agosto de 2026; a partir del 2 de agosto de 2026 se cobrarán 164,00 €.<p class=s>Pagadero por Mayorista Alisios, S.A. No cobrar la estancia al cliente. Urgencias 24 h: +34 910 555 900. Bono ficticio.</p>
