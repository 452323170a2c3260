locale: en_IE
form: html
fields:
  event_name: {type: text, description: '', value: 'Marram & the Low Tides: The Driftwood Tour', also: {title: '', show: name of the event on this page}}
  event_date: {type: date, description: '', value: '2027-10-22', also: {when: day of the concert, startDate: ''}}
  doors_time: {type: time, description: '', value: '19:00', also: {doors_open: '', entry_from: when the public is let in}}
  start_time: {type: time, description: When the show begins, value: '20:15', also: {show_time: '', curtain: ''}}
  venue: {type: text, description: '', value: The Ropewalk, also: {location_name: where it takes place, hall: ''}}
  venue_address: {type: postal-address, description: '', value: '14 Chandlers Quay, Galway, H91 ZX99', also: {street_address: of the venue, where: ''}}
  standing_price: {type: money, description: 'Standard standing ticket, without fees', value: 32.5, also: {general_admission: '', ticket_price: the regular standing ticket}}
  organiser: {type: organization, description: '', value: Blackthorn Live, also: {promoter: '', presented_by: ''}}
  support_act: {type: text, description: '', value: Oona Vey, also: {opener: who plays first, special_guest: ''}}
  minimum_age: {type: integer, description: '', value: 16, also: {age_limit: '', age_restriction: youngest admitted}}
  end_time: {type: time, description: '', value: null, also: {curfew: when it finishes, finishes_at: ''}}
  tickets: {type: rows, columns: {category: {type: text, description: ''}, price: {type: money, description: ''}}, description: '', value: [{category: Early bird standing, price: 26}, {category: Standing, price: 32.5}, {category: Balcony seat, price: 41}], also: {price_tiers: all ticket types for this show, offers: ''}}
document: |2
  <html><head><title>Tickets | Stubline</title></head><body>
  <nav>Stubline · <a href="/m">Music</a> · <a href="/c">Comedy</a> · <a href="/t">Theatre</a> · <a href="/h">Help</a></nav>
  <div class="hero"><p>Blackthorn Live presents</p>
  <h1>Marram &amp; the Low Tides: The Driftwood Tour</h1>
  <p>with special guest Oona Vey</p>
  <p><time datetime="2027-10-22">Fri 22 Oct 2027</time></p><p><a href="/v">The Ropewalk</a></p></div>
  <div class="alert">Moved from 14 May 2027. Original tickets remain valid.</div>
  <table class="tix"><tr><td>Early bird standing</td><td>€26.00</td><td>Sold out</td></tr>
  <tr><td>Standing</td><td>€32.50</td><td><button>Add</button></td></tr>
  <tr><td>Balcony seat</td><td>€41.00</td><td>Few left</td></tr></table>
  <small>A €3.25 fee is added to each ticket. Limit of 6. Sales end at 5pm on the day.</small>
  <h2>Good to know</h2><p>Doors 7pm / Show 8:15pm. Ages 16 and up; bring ID if you are under 21.</p>
  <p>The six-piece return with their third record, out on Gannet Records on 3 September 2027.</p>
  <h2>Getting there</h2><address>14 Chandlers Quay<br>Galway<br>H91 ZX99</address><p>The Dock Road car park shuts at 11:30pm.</p>
  <section><h2>You might like</h2>
  <div><h3>Fintan Roe: Sorry Again</h3>Sat 23 Oct 2027, 8pm<br>Little Abbey Theatre<br>From €22.00</div>
  <div><h3>Glasshouse Céilí</h3>Sun 31 Oct 2027, 9pm<br>Pier Nine<br>From €15.00</div></section>
  <footer>Stubline Ticketing Ltd, 2 Tanner's Row, Dublin 8. A fictitious listing.</footer></body></html>
