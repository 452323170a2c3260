locale: en_US
form: html
fields:
  restaurant_name: {type: text, description: '', value: Juniper & Ash, also: {name: '', business: the place being reviewed}}
  cuisine: {type: text, description: '', value: Georgian, also: {food_type: style of cooking, category: ''}}
  address: {type: postal-address, description: '', value: '731 Alder Slip, Portland, OR 97299', also: {location: street address of the restaurant, full_address: ''}}
  phone: {type: phone, description: '', value: (503) 555-0172, also: {telephone: number to call the restaurant, contact_number: ''}}
  rating: {type: number, description: Overall score, value: 4.6, also: {stars: '', aggregate_rating: average across diners}}
  review_count: {type: integer, description: '', value: 842, also: {total_reviews: '', num_ratings: ''}}
  price_range: {type: text, description: '', value: $31 to $50, also: {cost_per_person: '', price_band: ''}}
  chef: {type: person-name, description: '', value: Tamar Lomidara, also: {head_of_kitchen: '', executive_chef: ''}}
  saturday_closing: {type: time, description: Closing time on Saturday, value: '23:00', also: {sat_close: '', hours_saturday_until: ''}}
  offers_delivery: {type: boolean, description: '', value: false, also: {delivers: '', delivery_available: whether food can be delivered}}
  dress_code: {type: text, description: '', value: null, also: {attire: what to wear, dressCode: ''}}
document: |2
  <html><head><title>Best tables in Portland - Forkful</title></head><body>
  <header><a href="/">Forkful</a> <input placeholder="Cuisine or place"> <a href="/b">For businesses</a></header>
  <div class="sp">Sponsored: <a href="/x">Nonna Brisa</a> · Italian · 4.3 (219) · $30 and under · Delivery in 25 min</div>
  <main><h1>Juniper &amp; Ash</h1>
  <div><span>4.6</span> <span>842 reviews</span> • <span>$31 to $50</span> • <span>Georgian</span></div>
  <p>#12 of 1,904 places to eat in Portland</p>
  <p>Owner Wes Halloran turned a boat shed into this 48-seat room in 2021 and handed the kitchen to Tamar Lomidara, whose dumplings draw a line by six.</p>
  <h2>Popular dishes</h2><ul><li>Lamb khinkali $18</li><li>Cheese bread with egg $21</li></ul>
  <h2>What diners say</h2><table><tr><td>4.8</td><td>4.5</td><td>4.4</td></tr><tr><td>Food</td><td>Service</td><td>Value</td></tr></table>
  <p><b>Renata Kolb</b> · 37 reviews · 4.0<br>Loud, but worth it. We spent about $120 for two.</p></main>
  <aside><p>731 Alder Slip<br>Portland, OR 97299</p><p>(503) 555-0172</p><p><a href="https://juniperash.example">juniperash.example</a></p>
  <table><tr><th>Mon</th><td>Closed</td></tr><tr><th>Tue–Fri</th><td>5:00 PM – 10:00 PM</td></tr><tr><th>Sat</th><td>4:00 PM – 11:00 PM</td></tr><tr><th>Sun</th><td>11:00 AM – 3:00 PM</td></tr></table>
  <ul><li>Takes reservations</li><li>Takeout</li><li>No delivery</li><li>Street parking</li></ul>
  <h3>Nearby</h3><p><a href="/y">Kelp House</a>, Japanese, 4.7<br>802 Alder Slip, Portland, OR 97299<br>(503) 555-0119</p></aside>
  <footer>Forkful support (888) 555-0100. Everything on this page is fictitious.</footer></body></html>
