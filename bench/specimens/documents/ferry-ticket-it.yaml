locale: it_IT
form: pdf
fields:
  booking_code: {type: identifier, description: '', value: TM8K2940, also: {pnr: '', codice_prenotazione: ''}}
  carrier: {type: organization, description: '', value: Tirrenica Marittima S.p.A., also: {operator: '', vettore: ''}}
  departure_port: {type: text, description: Outward trip, value: Livorno, also: {origin: '', porto_partenza: andata}}
  arrival_port: {type: text, description: Outward trip, value: Olbia, also: {destination: '', porto_arrivo: andata}}
  outbound_date: {type: date, description: '', value: '2026-07-24', also: {departure_date: first sailing, data_andata: ''}}
  outbound_time: {type: time, description: Departure, value: '21:30', also: {sails_at: first sailing, ora_partenza_andata: ''}}
  return_date: {type: date, description: '', value: '2026-08-09', also: {inbound_departure_date: '', data_ritorno: ''}}
  return_ship: {type: text, description: '', value: Stella di Capraia, also: {inbound_vessel: '', nave_ritorno: ''}}
  outbound_accommodation: {type: text, description: (Sistemazione), value: Cabina esterna 3 letti, also: {berth_type_outward: '', sistemazione_andata: ''}}
  vehicle_plate: {type: identifier, description: '', value: GK 204 PW, also: {car_registration: '', targa: ''}}
  total: {type: money, description: '', value: 612.8, also: {fare_paid: for both crossings, totale_biglietto: ''}}
  insurance_premium: {type: money, description: '', value: null, also: {cancellation_cover_cost: '', assicurazione_annullamento: ''}}
  passengers: {type: rows, columns: {name: {type: person-name, description: ''}, birth_date: {type: date, description: ''}}, description: '', value: [{name: Corrado Vinciguerra, birth_date: '1981-03-14'}, {name: Elisa Montefusco, birth_date: '1984-11-02'}, {name: Nina Vinciguerra, birth_date: '2017-06-29'}]}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:8.5pt DejaVu Sans}.b{border:2px solid #048;border-radius:8px}th{color:#048;border-bottom:1px solid}</style>
  <div class=f style="background:#048;color:#fff;padding:8px"><h2>Biglietto di passaggio</h2><div><span class="k">Prenotazione</span><b>TM8K2940</b></div><div><span class="k">Biglietto n.</span>2026/0771345</div><div><span class="k">Emesso il</span>03/03/2026 18:07</div></div><div class="f e"><div class=b>ANDATA<h2>Livorno → Olbia</h2><table>
  <tr><td>Partenza</td><td>ven 24/07/2026</td><td>21:30</td></tr>
  <tr><td>Arrivo</td><td>sab 25/07/2026</td><td>07:00</td></tr>
  <tr><td>Nave</td><td colspan="2">Aurora Gallurese</td></tr>
  </table>Cabina esterna 3 letti</div><div class=b>RITORNO<h2>Olbia → Livorno</h2><table>
  <tr><td>Partenza</td><td>dom 09/08/2026</td><td>09:15</td></tr>
  <tr><td>Arrivo</td><td>dom 09/08/2026</td><td>18:00</td></tr>
  <tr><td>Nave</td><td colspan="2">Stella di Capraia</td></tr>
  </table>Passaggio ponte</div></div><table>
  <tr><th>Passeggero</th><th>Tipo</th><th>Nato/a il</th><th>Documento</th></tr>
  <tr><td>Corrado Vinciguerra</td><td>Adulto</td><td>14/03/1981</td><td>CA90417ZX</td></tr>
  <tr><td>Elisa Montefusco</td><td>Adulto</td><td>02/11/1984</td><td>CA77120ZY</td></tr>
  <tr><td>Nina Vinciguerra</td><td>Bambino</td><td>29/06/2017</td><td>CB10388ZW</td></tr>
  </table>Veicolo al seguito: auto fino a 5 m, targa GK 204 PW. Assicurazione annullamento: non richiesta.<table>
  <tr><th>EUR</th><th class="r">Passeggeri</th><th class="r">Sistemaz.</th><th class="r">Veicolo</th><th class="r">Tasse</th><th class="r">Totale</th></tr>
  <tr><td>Andata</td><td class="r">132,00</td><td class="r">118,00</td><td class="r">96,00</td><td class="r">31,40</td><td class="r">377,40</td></tr>
  <tr><td>Ritorno</td><td class="r">108,00</td><td class="r">0,00</td><td class="r">96,00</td><td class="r">31,40</td><td class="r">235,40</td></tr>
  <tr><td colspan="5"><b>Pagato con carta</b></td><td class="r"><b>612,80</b></td></tr>
  </table><p class=s>Con veicolo presentarsi 120 minuti prima. Penale del 25% fino a 4 giorni dalla partenza. Il trasporto è eseguito da Tirrenica Marittima S.p.A., Calata Nuova 4, Livorno. Biglietto fittizio.</p>
