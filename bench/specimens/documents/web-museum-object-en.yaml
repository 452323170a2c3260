locale: en_GB
form: html
fields:
  title: {type: text, description: '', value: Herring Boats Waiting for the Tide, also: {artwork_name: '', object_title: name of the work on this page}}
  artist: {type: person-name, description: '', value: Elspeth Garrioch, also: {creator: who made it, maker: ''}}
  year_created: {type: integer, description: '', value: 1893, also: {date_made: year, painted_in: ''}}
  medium: {type: text, description: '', value: Oil on canvas, also: {materials: technique and support, technique: ''}}
  dimensions: {type: text, description: Without frame, value: 76.2 × 127 cm, also: {size: of the work itself, measurements: ''}}
  accession_number: {type: identifier, description: '', value: 1951.14.2, also: {inventory_no: '', object_id: the museum's number for it}}
  donor: {type: person-name, description: '', value: Winifred Tasker, also: {given_by: who left it to the museum, acquired_from: ''}}
  year_acquired: {type: integer, description: '', value: 1951, also: {accession_year: when it entered the collection, acquisition: ''}}
  on_display: {type: boolean, description: '', value: true, also: {currently_exhibited: '', on_view: ''}}
  gallery: {type: text, description: Where it hangs, value: Room 9, also: {display_location: '', room: ''}}
  valuation: {type: money, description: '', value: null, also: {insured_value: what the work is worth today, appraisal: ''}}
document: |2
  <html><head><title>Collection online - Aldmouth Art Gallery</title></head><body>
  <nav><a href="/v">Visit</a> <a href="/w">What's on</a> <a href="/c">Collection</a> <a href="/s">Shop</a> <span>Open today 10.00–17.00</span></nav>
  <figure><img src="p.jpg" alt=""><figcaption>Photo: Neil Strathie. Image ref. DP-004418</figcaption></figure>
  <h1><i>Herring Boats Waiting for the Tide</i></h1><p><a href="/a">Elspeth Garrioch</a> (1858–1931)</p><p>1893</p>
  <p>See it in Room 9</p>
  <p>Garrioch studied under Aurèle Montfaucon before settling on the east coast in 1889. She worked this scene up from a watercolour sketch now in Room 4.</p>
  <div class="tomb"><p>Oil on canvas<br>76.2 × 127 cm; framed 101 × 152.5 cm<br>Bequeathed by Winifred Tasker, 1951<br>1951.14.2</p></div>
  <details open><summary>Provenance</summary><p>Bought from the artist by Josiah Crake for £60 in 1894; his sale, 1922, lot 71; thence to the Tasker family. Cleaned in 2008.</p></details>
  <h2>Related works</h2><ul><li><a href="/1">Net Menders</a>, Elspeth Garrioch, 1897, pastel on paper, 1963.3.1, in store</li><li><a href="/2">The Bar at Dusk</a>, Robert Innes Vail, 1902, oil on panel, 1928.7.5, Room 11</li></ul>
  <div class="shop">Buy a print, 30 × 50 cm, from £28.00</div>
  <footer>Aldmouth Art Gallery, founded 1884. Charity 990214. Fictitious record.</footer></body></html>
