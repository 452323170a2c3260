locale: nl_NL
form: html
fields:
  course_title: {type: text, description: '', value: Meubelstofferen voor beginners, also: {class_name: '', cursusnaam: ''}}
  course_code: {type: identifier, description: (Cursuscode), value: AMB-2714, also: {class_id: '', cursuscode: ''}}
  instructor: {type: person-name, description: '', value: Wiebke Oosterlaak, also: {taught_by: '', docent: ''}}
  start_date: {type: date, description: First lesson, value: '2027-09-14', also: {begins_on: '', startdatum: ''}}
  end_date: {type: date, description: '', value: '2027-11-23', also: {last_session: '', einddatum: Datum van de laatste les}}
  start_time: {type: time, description: '', value: '19:00', also: {lesson_starts: '', aanvang: ''}}
  sessions: {type: integer, description: Number of lessons, value: 10, also: {meetings: '', aantal_lessen: ''}}
  price: {type: money, description: Standard course fee, value: 327.5, also: {tuition: without discount or materials, cursusgeld: ''}}
  materials_fee: {type: money, description: '', value: 45, also: {supplies_cost: '', materiaalkosten: ''}}
  max_participants: {type: integer, description: '', value: 8, also: {class_size: upper limit, maximum_deelnemers: ''}}
  location: {type: text, description: Name of the venue, value: Werkplaats De Spoel, also: {held_at: '', locatie: ''}}
  registration_deadline: {type: date, description: '', value: null, also: {enrol_by: '', uiterste_inschrijfdatum: ''}}
document: |2
  <html lang="nl"><head><meta charset="utf-8"><title>Volksacademie Rijnmonde</title></head><body>
  <nav><a href="/t">Talen</a> / <a href="/k">Kunst</a> / <a href="/a">Ambacht</a> / <a href="/c">Contact</a></nav>
  <p>Open dag op 4 september 2027 vanaf 11:00!</p>
  <h1>Meubelstofferen voor beginners</h1><p class="code">AMB-2714</p>
  <p>Neem een oude eetkamerstoel mee en ga met een nieuwe naar huis. In 10 avonden leert Wiebke Oosterlaak je singels spannen, vullen en bekleden. We werken met minimaal 5 en hoogstens 8 cursisten.</p>
  <div class="kaart"><div class="prijs">€ 327,50</div><div>met stadspas € 245,00</div>
  <div><span>Wanneer</span> <span>di 14-09-2027 t/m di 23-11-2027</span></div>
  <div><span>Tijd</span> <span>19:00 - 21:30</span></div>
  <div><span>Waar</span> <span>Werkplaats De Spoel</span></div><div>Nog 3 plaatsen</div><button>Schrijf je in</button></div>
  <p>Op 19-10-2027 is er geen les. Voor schuim, singels en nieten betaal je € 45,00 aan de docent.</p>
  <blockquote>"Eindelijk zit oma's stoel weer lekker." - Joost Verkamman, cursist</blockquote>
  <h2>Ook iets voor jou?</h2><table><tr><th>Cursus</th><th>Docent</th><th>Start</th><th>Lessen</th><th>Prijs</th></tr><tr><td>Stoelmatten</td><td>Bram Huizekamp</td><td>16-09-2027</td><td>6</td><td>€ 189,00</td></tr><tr><td>Stofferen vervolg</td><td>Els Drieberg</td><td>11-01-2028</td><td>12</td><td>€ 395,00</td></tr></table>
  <footer>Volksacademie Rijnmonde, Lijnbaanhof 2 · 010 555 0126 · Fictieve pagina</footer></body></html>
