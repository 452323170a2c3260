locale: en_US
form: html
fields:
  title: {type: text, description: '', value: The Lantern Tax, also: {movie_name: '', film: title of the film the page is about}}
  year: {type: integer, description: Release year, value: 2024, also: {release_year: '', yr: ''}}
  director: {type: person-name, description: '', value: Noor Castellane, also: {directed_by: '', filmmaker: who directed it}}
  writers: {type: person-name, cardinality: many, description: '', value: [Abel Whitlow, Suki Marrable], also: {screenplay_by: '', screenwriters: everyone with a writing credit}}
  mpaa_rating: {type: text, description: '', value: PG-13, also: {age_certificate: content rating, rated: ''}}
  runtime: {type: duration, description: '', value: PT2H8M, also: {length: running time, duration: ''}}
  genres: {type: text, cardinality: many, description: '', value: [Drama, Mystery], also: {categories: '', genre_tags: kinds of film it belongs to}}
  user_rating: {type: number, description: Average out of 10, value: 7.6, also: {score: audience score, rating: ''}}
  worldwide_gross: {type: money, description: '', value: 61204880, also: {box_office: global takings, revenue_total: ''}}
  budget: {type: money, description: '', value: null, also: {production_cost: what it cost to make, budget_usd: ''}}
  cast: {type: rows, columns: {actor: {type: person-name, description: ''}, character: {type: text, description: role played}}, description: '', value: [{actor: Imre Dalloway, character: Constable Rudd}, {actor: Petra Okonjo, character: Hesper Vane}, {actor: Lyle Brandvold, character: The Assessor}, {actor: Cora Tennick, character: Young Hesper}], also: {starring: actors and their parts, credits_cast: ''}}
document: |2
  <html><head><title>The Lantern Tax (2024) - ReelIndex</title><script>var page={id:88123,ads:true};</script></head><body>
  <div id="top"><a href="/">ReelIndex</a> <a href="/top">Top 250</a> <a href="/soon">Coming soon</a> <a href="/in">Sign in</a></div>
  <section><h1>The Lantern Tax</h1>
  <ul class="inline"><li>2024</li><li>PG-13</li><li>2h 8m</li></ul>
  <div class="r"><span>7.6</span><span>/10</span><div>48K votes</div></div><div class="r"><span>81</span><div>Critic index</div></div>
  <div class="chips"><a href="/g/d">Drama</a>, <a href="/g/m">Mystery</a></div>
  <a href="/t">Play trailer 2:14</a>
  <p>In a port town that charges for every light after dusk, a widow keeps one window burning and will not say for whom.</p>
  <div><b>Director</b> <a href="/n1">Noor Castellane</a></div>
  <div><b>Writers</b> <a href="/n2">Abel Whitlow</a> · <a href="/n3">Suki Marrable</a></div>
  <div><b>Music</b> <a href="/n4">Janek Orlo</a></div></section>
  <h2>Top cast</h2><table>
  <tr><td>Imre Dalloway</td><td>...</td><td>Constable Rudd</td></tr><tr><td>Petra Okonjo</td><td>...</td><td>Hesper Vane</td></tr>
  <tr><td>Lyle Brandvold</td><td>...</td><td>The Assessor</td></tr><tr><td>Cora Tennick</td><td>...</td><td>Young Hesper</td></tr></table>
  <h2>Box office</h2><ul><li><span>Opening weekend</span> <span>$4,118,300</span></li><li><span>Gross US &amp; Canada</span> <span>$27,950,412</span></li><li><span>Gross worldwide</span> <span>$61,204,880</span></li></ul>
  <aside><h2>More like this</h2>
  <div><a href="/f1">Salt Ledger</a> 2019 · R · 1h 52m · Thriller · 7.1</div>
  <div><a href="/f2">A Winter Census</a> 2022 · PG · 1h 41m · Romance · 8.0</div>
  <h2>News</h2><p>Director Otto Rasmark lands $90,000,000 budget for space western</p></aside>
  <footer>© 2003-2027 ReelIndex. All titles here are fictitious.</footer></body></html>
