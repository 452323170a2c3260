locale: en_US
form: html
fields:
  game_title: {type: text, description: '', value: Canals of Verrin, also: {name: the game this entry describes, boardgame: ''}}
  designer: {type: person-name, description: '', value: Halvard Mees, also: {created_by: who invented the game, game_author: ''}}
  artist: {type: person-name, description: '', value: Junko Albright, also: {illustrator: '', art_by: ''}}
  publisher: {type: organization, description: Original publisher, value: Pewter Owl Games, also: {published_by: of the first edition, company: ''}}
  year_published: {type: integer, description: '', value: 2025, also: {release_year: '', year: ''}}
  min_players: {type: integer, description: '', value: 2, also: {players_from: fewest who can play the base game, minPlayers: ''}}
  max_players: {type: integer, description: '', value: 5, also: {players_to: most who can play the base game, maxPlayers: ''}}
  playing_time: {type: text, description: As printed, value: 60–90 Min, also: {game_length: '', duration: ''}}
  complexity: {type: number, description: Weight out of 5, value: 2.87, also: {difficulty_score: '', weight: ''}}
  overall_rank: {type: integer, description: '', value: 214, also: {chart_position: among all games, rank: ''}}
  mechanics: {type: text, cardinality: many, description: '', value: [Tile Placement, Auction, Route Building], also: {mechanisms: '', gameplay_tags: ''}}
  award: {type: text, description: Prize the game has won, value: null, also: {honors: '', accolade: ''}}
document: |2
  <html><head><title>MeepleShelf</title></head><body>
  <nav><a href="/b">Browse</a> <a href="/f">Forums</a> <a href="/m">Market</a></nav>
  <aside><h5>Hot today</h5><ol><li>Ember Court (2027)</li><li>Moth &amp; Moon (2026)</li><li>Orchard Kings (2024), Golden Pawn winner</li></ol></aside>
  <div class="g"><p>RANK: OVERALL <a href="/r">214</a> FAMILY <a href="/r2">38</a></p>
  <span class="hex">7.8</span><h1>Canals of Verrin <small>(2025)</small></h1><p>Dig, flood and toll your way to the sea.</p><p>6,402 Ratings &amp; 988 Comments</p>
  <table><tr><td>2–5 Players</td><td>60–90 Min</td><td>Age: 12+</td><td>Weight: 2.87 / 5</td></tr><tr><td>Best with 4</td><td>Playing time</td><td>Community: 10+</td><td>Complexity</td></tr></table>
  <p>Designer: <a href="/d">Halvard Mees</a> Artist: <a href="/a">Junko Albright</a></p><p>Publisher: <a href="/p">Pewter Owl Games</a></p></div>
  <h3>Description</h3><p>Over 3 eras, rival guilds bid for locks and lay 84 tiles of waterway. A German edition from Zinnturm Verlag followed in 2026.</p>
  <h4>Mechanisms</h4><ul><li>Tile Placement</li><li>Auction</li><li>Route Building</li></ul><h4>Categories</h4><ul><li>Economic</li><li>Nautical</li></ul>
  <h3>Expansions</h3><p><a href="/e">Canals of Verrin: Winter Ice</a> (2026), by Rhea Stannard, 1–6 players, 75–120 Min, weight 3.21</p>
  <h3>Buy</h3><p>$44.95 new at Dice Cellar · $31.00 used</p>
  <footer>MeepleShelf LLC. This entry is fictitious.</footer></body></html>
