locale: en_GB
form: html
fields:
  player_name: {type: person-name, description: '', value: Teodor Maklund, also: {athlete: whose profile this is, full_name: ''}}
  current_club: {type: text, description: '', value: Wexcombe Rovers, also: {team: who he plays for now, club_name: ''}}
  position: {type: text, description: '', value: Left winger, also: {role: where he plays, main_position: ''}}
  shirt_number: {type: integer, description: '', value: 17, also: {jersey: '', squad_no: ''}}
  date_of_birth: {type: date, description: '', value: '2001-03-09', also: {born: '', dob: ''}}
  height: {type: text, description: '', value: 1.79 m, also: {player_height: with unit, stature: ''}}
  nationality: {type: text, description: Country, value: Norway, also: {citizenship: '', represents: national side}}
  contract_until: {type: date, description: '', value: '2029-06-30', also: {contract_expiry: when his deal runs out, signed_through: ''}}
  goals_this_season: {type: integer, description: Goals in 2026/27, value: 11, also: {season_goals: current season only, gls_current: ''}}
  career_appearances: {type: integer, description: '', value: 142, also: {total_games: matches over all seasons, apps_total: ''}}
  agent: {type: text, description: '', value: null, also: {representative: agency acting for him, player_agent: ''}}
  seasons: {type: rows, columns: {season: {type: text, description: ''}, club: {type: text, description: ''}, goals: {type: integer, description: ''}}, description: Record by season, value: [{season: 2026/27, club: Wexcombe Rovers, goals: 11}, {season: 2025/26, club: Wexcombe Rovers, goals: 8}, {season: 2024/25, club: Brevika IL, goals: 14}, {season: 2023/24, club: Brevika IL, goals: 5}], also: {career_history: '', stats_by_year: without the total}}
document: |2
  <html><head><title>Player profile - TouchlineStats</title></head><body>
  <div class="ticker">LIVE Aldport 2-1 Kirkhaven 78' | Dunmere 0-0 Selby Vale HT</div>
  <nav><a href="/n">News</a> <a href="/t">Transfers</a> <a href="/l">Tables</a></nav>
  <header><span class="no">#17</span><h1>Teodor Maklund</h1><p><a href="/c">Wexcombe Rovers</a> | <span>Left winger</span></p><div>£8.5m <small>estimated value, 12/12/2026</small></div></header>
  <ul class="bio"><li><span>Born</span> <b>9 Mar 2001 (25)</b></li><li><span>Birthplace</span> <b>Umeå, Sweden</b></li><li><span>Nation</span> <b>Norway</b></li><li><span>Ht / Wt</span> <b>1.79 m / 73 kg</b></li><li><span>Joined</span> <b>14 Jul 2025</b></li><li><span>Contract exp.</span> <b>30 Jun 2029</b></li><li><span>Agent</span> <b>-</b></li><li><span>Caps</span> <b>6</b></li></ul>
  <h2>League record</h2><table><thead><tr><th>Season</th><th>Club</th><th>Apps</th><th>Gls</th><th>Ast</th></tr></thead>
  <tr><td>2026/27</td><td>Wexcombe Rovers</td><td>29</td><td>11</td><td>7</td></tr>
  <tr><td>2025/26</td><td>Wexcombe Rovers</td><td>41</td><td>8</td><td>9</td></tr>
  <tr><td>2024/25</td><td>Brevika IL</td><td>38</td><td>14</td><td>4</td></tr>
  <tr><td>2023/24</td><td>Brevika IL</td><td>34</td><td>5</td><td>3</td></tr>
  <tr><td>Total</td><td></td><td>142</td><td>38</td><td>23</td></tr></table>
  <aside><h3>Compare with</h3><p><a href="/1">Jomo Adeyeri</a> Right winger, Aldport, Ghana, 1.74 m</p><p><a href="/2">Luc Verhaege</a> Striker, Kirkhaven, Belgium, 1.88 m</p><h3>Rumours</h3><p>Dunmere Athletic weigh summer bid, writes Sal Pruett</p></aside>
  <footer>Data to 20 Feb 2027. Fictitious players and clubs.</footer></body></html>
