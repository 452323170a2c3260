locale: en_CA
form: html
fields:
  trail_name: {type: text, description: '', value: Gannet Bluff Loop, also: {route: title of the hike, hike: ''}}
  park: {type: text, description: '', value: Stillwater Sound Provincial Park, also: {protected_area: where the trail lies, area_name: ''}}
  length: {type: text, description: '', value: 11.6 km, also: {distance: 'total, with unit', trail_length: ''}}
  elevation_gain: {type: text, description: '', value: 540 m, also: {total_ascent: '', climb: 'how much uphill, with unit'}}
  highest_point: {type: text, description: '', value: 712 m, also: {max_altitude: '', summit_elevation: ''}}
  difficulty: {type: choice, choices: [easy, moderate, hard], description: '', value: moderate, also: {grade: '', effort_level: ''}}
  route_type: {type: choice, choices: [loop, out and back, point to point], description: '', value: loop, also: {shape: '', trail_kind: ''}}
  dogs_allowed: {type: boolean, description: '', value: true, also: {dog_friendly: '', pets_ok: may dogs come}}
  parking_fee: {type: money, description: Per day, value: 8, also: {day_pass_cost: '', trailhead_fee: ''}}
  rating: {type: number, description: '', value: 4.7, also: {average_stars: '', user_score: ''}}
  ranger_phone: {type: phone, description: '', value: null, also: {park_office_tel: '', park_contact: ''}}
document: |2
  <html><head><title>Hikes on the North Coast | Bootprint</title></head><body>
  <header><a href="/">Bootprint</a> <a href="/e">Explore</a> <a href="/s">Saved</a> <a href="/p">Go Pro, $29.99 a year</a></header>
  <ol class="bc"><li>Canada</li><li>British Columbia</li><li>North Coast</li></ol>
  <h1>Gannet Bluff Loop</h1><div>Moderate • ★ 4.7 (913)</div><a href="/park">Stillwater Sound Provincial Park</a>
  <div style="display:flex;gap:2em"><div><div><b>11.6 km</b></div><div>Length</div></div><div><div><b>540 m</b></div><div>Elevation gain</div></div><div><div><b>4 h 10 min</b></div><div>Estimated time</div></div></div>
  <p>Go clockwise to get the ladders done first. The path leaves the lot at 185 m, passes a waterfall after 2.3 km and tops out at 712 m on bare rock before circling back to your car. Dogs are welcome on a leash. Parking is $8 a day or $60 for the season, and the gate shuts at 9 p.m.</p>
  <div class="wx">Today 14°C, showers · Sunset 8:41 p.m.</div>
  <h2>Recent reports</h2><p><b>Maren Tull</b> 5 stars, June 6, 2027<br>My watch said 12.4 km and 590 m. Muddy!</p><p><b>D. Achterberg</b> 3 stars, May 30, 2027<br>Felt hard with kids.</p>
  <h2>Top trails nearby</h2><div class="c"><h3>Otter Cove Boardwalk</h3><p>Easy • ★ 4.5 • 2.8 km</p></div><div class="c"><h3>Mount Ferrule Summit</h3><p>Ferrule Range Conservancy</p><p>Hard • ★ 4.9 • 19.2 km • 1,380 m</p></div>
  <footer>App support 1-877-555-0158. © Bootprint. This trail is fictitious.</footer></body></html>
