locale: es_ES
form: html
fields:
  listing_title: {type: text, description: '', value: Ático con terraza en calle del Almendral, also: {headline: '', titulo: Título del anuncio}}
  price: {type: money, description: Asking price, value: 289000, also: {sale_amount: current price of this home, precio: ''}}
  built_area: {type: number, description: Built m² (construidos), value: 104, also: {size_sqm: gross floor area, superficie_construida: ''}}
  bedrooms: {type: integer, description: '', value: 3, also: {rooms: number of bedrooms, habitaciones: ''}}
  bathrooms: {type: integer, description: '', value: 2, also: {baths: '', banos: Número de baños}}
  neighbourhood: {type: text, description: (Barrio), value: Las Tenerías, also: {district: part of town, barrio: ''}}
  year_built: {type: integer, description: '', value: 2006, also: {construction_year: '', ano_construccion: ''}}
  has_lift: {type: boolean, description: (ascensor), value: true, also: {elevator: '', ascensor: ''}}
  community_fee: {type: money, description: Monthly, value: 85, also: {hoa_dues: building charges per month, gastos_comunidad: ''}}
  agency: {type: organization, description: '', value: Fincas Olmedal, also: {listed_by: estate agent, inmobiliaria: ''}}
  agency_reference: {type: identifier, description: '', value: OL-4471, also: {advertiser_ref: the agent's own code, referencia: Referencia del anunciante}}
  property_tax: {type: money, description: Yearly (IBI), value: null, also: {annual_tax: '', ibi: ''}}
document: |2
  <html lang="es"><head><meta charset="utf-8"><title>Nidalia - pisos en venta</title></head><body>
  <ul class="menu"><li>Comprar</li><li>Alquilar</li><li>Hipotecas</li><li>Pon tu anuncio gratis</li></ul>
  <div>Nidalia &gt; Castelvega &gt; 312 viviendas</div><div>24 fotos · Plano · Vídeo</div>
  <h1>Ático con terraza en calle del Almendral</h1><span class="z">Las Tenerías, Castelvega</span>
  <div class="precio"><strong>289.000 €</strong> <del>305.000 €</del> ha bajado un 5 %</div>
  <div class="f"><span>104 m²</span> · <span>3 hab.</span> · <span>2 baños</span> · <span>Planta 6ª exterior con ascensor</span></div>
  <p>Luz todo el día y 28 m² de terraza orientada al sur. Cocina reformada en 2022. A diez minutos del Casco Viejo. Garaje opcional por 15.000 €.</p>
  <h2>Características</h2><ul><li>104 m² construidos, 89 m² útiles</li><li>Construido en 2006</li><li>4 armarios empotrados</li><li>Comunidad 85 €/mes</li><li>2.779 €/m²</li></ul>
  <div class="hip"><h3>Tu hipoteca</h3><p>Desde 1.012 €/mes con Banco Arlanzo, aportando 57.800 €</p></div>
  <div class="contacto"><h3>Pregunta al anunciante</h3><p>Profesional</p><p><a href="/pro">Fincas Olmedal</a></p><p>979 55 01 64</p><p>Ref. OL-4471</p><p>Anuncio 90417733, actualizado el 3 de marzo</p></div>
  <h2>También te puede interesar</h2>
  <table><tr><td>Piso en avenida del Soto</td><td>Dúplex en plaza Mayor</td></tr><tr><td>El Plantío</td><td>Casco Viejo</td></tr><tr><td>198.000 €</td><td>340.000 €</td></tr><tr><td>2 hab. 76 m²</td><td>4 hab. 131 m²</td></tr></table>
  <footer>© 2027 Nidalia Portales S.L. Anuncio ficticio.</footer></body></html>
