locale: en_US
form: html
fields:
  product_name: {type: text, description: '', value: Aurelo Drift 700 Wireless Over-Ear Headphones, also: {title: name of the item this page sells, item: ''}}
  brand: {type: text, description: '', value: Aurelo, also: {manufacturer: who makes it, make: ''}}
  price: {type: money, description: Current selling price, value: 179.99, also: {sale_price: what you pay now, offer_amount: ''}}
  list_price: {type: money, description: Price before the discount, value: 229, also: {msrp: '', was_price: ''}}
  model_number: {type: identifier, description: '', value: AD700-SLT, also: {mpn: manufacturer's part number, model: ''}}
  rating: {type: number, description: Average stars, value: 4.4, also: {review_score: '', avgRating: 'out of five, for the main product'}}
  review_count: {type: integer, description: '', value: 1283, also: {number_of_ratings: '', reviews: how many customers rated it}}
  battery_life: {type: text, description: '', value: 42 hours, also: {playtime: how long a charge lasts, runtime: ''}}
  in_stock: {type: boolean, description: '', value: true, also: {available: can be ordered now, availability: ''}}
  seller: {type: organization, description: '', value: Northpier Audio, also: {sold_by: merchant of the main offer, vendor: ''}}
  water_resistance: {type: text, description: IP rating, value: null, also: {ip_code: '', waterproofing: ''}}
  also_viewed: {type: rows, columns: {name: {type: text, description: ''}, price: {type: money, description: ''}}, description: '', value: [{name: Aurelo Drift 500 On-Ear, price: 99.99}, {name: Quillon Sport Buds, price: 64}, {name: Marrow Studio One, price: 249}], also: {related_products: other items suggested, recommendations: ''}}
document: |2
  <html><head><title>Aurelo Drift 700, Slate | Cartwheel Electronics</title></head><body>
  <div class="promo">Free shipping over $35.00 · Members save 5%</div>
  <header><a href="/">Cartwheel</a><nav><ul><li><a href="/tv">TV</a></li><li><a href="/audio">Audio</a></li><li><a href="/deals">Deals</a></li><li><a href="/cart">Cart (2) $48.50</a></li></ul></nav></header>
  <div class="crumbs"><a href="/audio">Audio</a> › <a href="/hp">Headphones</a> › Over-ear</div>
  <div id="pdp"><img src="a.jpg" alt="Side view">
  <div class="info"><a class="b" href="/aurelo">Aurelo</a>
  <h1>Aurelo Drift 700 Wireless Over-Ear Headphones</h1>
  <div><span class="stars">4.4</span> <a href="#r">(1,283)</a> | <a href="#q">96 answered questions</a></div>
  <div class="p"><span class="big">$179.99</span> <s>$229.00</s> <span>Save $49.01</span></div>
  <p>or $30.00/mo for 6 months</p><p class="ok">Only 7 left, ships today</p>
  <p>Sold by <a href="/s/np">Northpier Audio</a> and shipped by Cartwheel</p>
  <label><input type="checkbox"> Add 2-year protection for $24.99</label><button>Add to cart</button></div></div>
  <h2>Specifications</h2>
  <table><tr><th>Model</th><td>AD700-SLT</td><th>SKU</th><td>6640218</td></tr>
  <tr><th>Color</th><td>Slate</td><th>Weight</th><td>254 g</td></tr>
  <tr><th>Battery life</th><td>42 hours</td><th>Charge time</th><td>2 hours</td></tr></table>
  <h2>Shoppers also viewed</h2>
  <div class="card"><a href="/1">Aurelo Drift 500 On-Ear</a><div>4.2 (611)</div><div>$99.99</div></div>
  <div class="card"><a href="/2">Quillon Sport Buds, IPX7, 9 hours</a><div>4.6 (3,940)</div><div>$64.00</div><div>Sold out</div></div>
  <div class="card"><a href="/3">Marrow Studio One</a><div>4.7 (208)</div><div>$249.00</div></div>
  <h2 id="r">Top review</h2><p><b>5.0 Great on flights</b> by hollis_k, March 2, 2027. My old pair died after 18 hours, these keep going.</p>
  <footer>© 2027 Cartwheel Electronics Inc. · 1-800-555-0163 · <small>Fictitious page.</small></footer></body></html>
