locale: it_IT
form: html
fields:
  recipe_name: {type: text, description: '', value: Risotto con zucca e nocciole, also: {dish: '', titolo: Nome della ricetta}}
  author: {type: person-name, description: '', value: Mirella Scandolari, also: {created_by: who wrote the recipe, autore: ''}}
  prep_time: {type: duration, description: (Preparazione), value: PT15M, also: {hands_on_time: '', tempo_preparazione: ''}}
  cook_time: {type: duration, description: '', value: PT35M, also: {time_on_stove: total cooking time, cottura: ''}}
  servings: {type: integer, description: '', value: 4, also: {yield: how many people it feeds, dosi: Numero di persone}}
  difficulty: {type: text, description: '', value: Facile, also: {skill_level: '', difficolta: ''}}
  calories: {type: integer, description: Per portion, value: 518, also: {energy_kcal: '', calorie: ''}}
  category: {type: text, description: Course, value: Primi piatti, also: {recipe_section: '', portata: ''}}
  published: {type: date, description: '', value: '2026-10-14', also: {post_date: '', data_pubblicazione: ''}}
  oven_temperature: {type: text, description: '', value: null, also: {bake_at: '', temperatura_forno: ''}}
  ingredients: {type: rows, columns: {ingredient: {type: text, description: ''}, amount: {type: text, description: quantity with unit}}, description: '', value: [{ingredient: Riso Carnaroli, amount: 320 g}, {ingredient: Zucca pulita, amount: 500 g}, {ingredient: Brodo vegetale, amount: '1,2 l'}, {ingredient: Nocciole tostate, amount: 40 g}, {ingredient: Burro, amount: 50 g}, {ingredient: Sale, amount: q.b.}], also: {shopping_list: what is needed, ingredienti: ''}}
document: |2
  <html lang="it"><head><meta charset="utf-8"><title>Il Mestolo Storto</title></head><body>
  <header><p class="logo">Il Mestolo Storto</p><nav><a href="/a">Antipasti</a> <a href="/p">Primi piatti</a> <a href="/s">Secondi</a> <a href="/d">Dolci</a></nav></header>
  <p class="bc"><a href="/">Home</a> » <a href="/p">Primi piatti</a></p>
  <h1>Risotto con zucca e nocciole</h1>
  <p class="by">di <a href="/m">Mirella Scandolari</a> · <time>14 ottobre 2026</time> · foto di Enea Brusati · 23 commenti</p>
  <p>Lo faceva mia nonna Adelina alla prima nebbia. Le nocciole sono un'aggiunta mia.</p>
  <table><tr><td>Difficoltà</td><td>Preparazione</td><td>Cottura</td><td>Dosi per</td><td>Costo</td></tr><tr><td><b>Facile</b></td><td><b>15 min</b></td><td><b>35 min</b></td><td><b>4 persone</b></td><td><b>Basso</b></td></tr></table>
  <p><span>518</span> kcal a porzione</p>
  <h2>Ingredienti</h2><ul><li><a href="/i">Riso Carnaroli</a> <span>320 g</span></li><li>Zucca pulita <span>500 g</span></li><li>Brodo vegetale <span>1,2 l</span></li><li>Nocciole tostate <span>40 g</span></li><li>Burro <span>50 g</span></li><li>Sale <span>q.b.</span></li></ul>
  <h2>Procedimento</h2><ol><li>Stufate la zucca a dadini con metà del burro per 15 minuti.</li><li>Unite il riso e tiratelo con il brodo per 18 minuti.</li><li>Mantecate, lasciate riposare 2 minuti e coprite di nocciole.</li></ol>
  <aside><h3>Prova anche</h3><p><a href="/1">Zucca al forno a 200 °C</a> Molto facile, 40 min, 130 kcal</p><p><a href="/2">Tortelli della vigilia</a> Difficile, 90 min, 640 kcal</p></aside>
  <h3>Commenti</h3><p><b>Gianna Torresin</b> 2 novembre 2026<br>Fatto per 6 persone, sparito!</p>
  <footer>© 2026 Il Mestolo Storto. Pagina fittizia.</footer></body></html>
