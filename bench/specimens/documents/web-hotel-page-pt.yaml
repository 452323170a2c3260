locale: pt_BR
form: html
fields:
  hotel_name: {type: text, description: '', value: Pousada Maré de Lua, also: {property: the lodging on this page, nome_hospedagem: ''}}
  address: {type: postal-address, description: '', value: 'Rua das Jangadas, 215, Praia do Cajual - BA, 45999-000', also: {location: '', endereco: ''}}
  guest_score: {type: number, description: Overall rating, value: 9.1, also: {review_average: '', nota_geral: ''}}
  review_count: {type: integer, description: (avaliações), value: 476, also: {number_of_opinions: '', total_avaliacoes: ''}}
  lowest_rate: {type: money, description: Cheapest nightly price at this hotel, value: 389, also: {price_from: '', diaria_minima: ''}}
  check_in_from: {type: time, description: '', value: '14:00', also: {earliest_arrival: '', horario_entrada: ''}}
  check_out_until: {type: time, description: '', value: '11:30', also: {latest_departure: '', horario_saida: ''}}
  pets_allowed: {type: boolean, description: '', value: false, also: {pet_friendly: '', aceita_animais: ''}}
  room_count: {type: integer, description: '', value: 18, also: {number_of_rooms: size of the property, numero_de_quartos: ''}}
  airport_distance: {type: text, description: '', value: 38 km, also: {distance_to_airport: with unit, distancia_aeroporto: ''}}
  hotel_phone: {type: phone, description: '', value: null, also: {front_desk_number: '', telefone_pousada: Telefone da própria hospedagem}}
  room_types: {type: rows, columns: {room: {type: text, description: ''}, guests: {type: integer, description: ''}, rate: {type: money, description: per night}}, description: '', value: [{room: Standard Jardim, guests: 2, rate: 389}, {room: Luxo Vista Mar, guests: 3, rate: 560}, {room: Bangalô Família, guests: 5, rate: 840}], also: {rates: rooms on offer, acomodacoes: ''}}
document: |2
  <html lang="pt-BR"><head><meta charset="utf-8"><title>Reserve no Pousaí</title></head><body>
  <header>Pousaí | <a href="/h">Hospedagens</a> | <a href="/v">Voos</a> | Televendas 0800 555 0147</header>
  <div class="busca">12/03/2027 – 15/03/2027 · 2 adultos · 1 quarto</div>
  <h2>Pousada Maré de Lua</h2><p>Rua das Jangadas, 215, Praia do Cajual - BA, 45999-000 <a href="#m">ver no mapa</a></p>
  <div class="nota"><b>9,1</b> Fantástico <span>476 avaliações</span></div><p>Limpeza 9,4 · Localização 9,6 · Wi-Fi 7,8</p>
  <p>São 18 quartos entre coqueiros, a 120 m da areia e a 2 km da vila. O aeroporto fica a 38 km, e o traslado custa R$ 160. Café da manhã das 07:30 às 10:00.</p>
  <table><tr><th>Acomodação</th><th>Hóspedes</th><th>Diária</th><th>3 noites</th></tr><tr><td>Standard Jardim</td><td>2</td><td>R$ 389</td><td>R$ 1.167</td></tr><tr><td>Luxo Vista Mar</td><td>3</td><td>R$ 560</td><td>R$ 1.680</td></tr><tr><td>Bangalô Família</td><td>5</td><td>R$ 840</td><td>R$ 2.520</td></tr></table>
  <h3>Regras da casa</h3><dl><dt>Entrada</dt><dd>das 14:00 às 22:00</dd><dt>Saída</dt><dd>das 06:00 às 11:30</dd><dt>Crianças</dt><dd>Grátis até 6 anos</dd><dt>Pets</dt><dd>Não são aceitos</dd></dl>
  <h3>Quem viu esta também viu</h3><div><a href="/1">Hostel Vento Sul</a> 8,3 (1.022 avaliações) a partir de R$ 95</div><div><a href="/2">Resort Coroa Branca</a> 8,9 (2.310 avaliações) a partir de R$ 1.240</div>
  <footer>Pousaí Viagens Ltda., Av. dos Ipês, 900, São Paulo - SP. Página fictícia.</footer></body></html>
