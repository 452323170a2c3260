locale: fr_FR
form: html
fields:
  title: {type: text, description: '', value: Les Heures salines, also: {book_name: the book shown on this page, titre: ''}}
  author: {type: person-name, description: '', value: Ingrid Halvorsund, also: {written_by: '', auteur: ''}}
  translator: {type: person-name, description: (Traduit par), value: Maëlle Courtavel, also: {translated_by: '', traducteur: ''}}
  publisher: {type: organization, description: '', value: Éditions du Cormier, also: {imprint: publishing house, editeur: ''}}
  publication_date: {type: date, description: (Parution), value: '2026-08-20', also: {released_on: '', date_de_parution: ''}}
  isbn: {type: identifier, description: '', value: 978-2-9999-0417-3, also: {book_id: ISBN of the printed edition, isbn_papier: ''}}
  pages: {type: integer, description: '', value: 368, also: {length: page count, nombre_de_pages: ''}}
  price: {type: money, description: Price of the new printed book, value: 22.5, also: {retail_price: paper edition, prix: Prix du broché neuf}}
  series: {type: text, description: (Collection), value: Vents du Nord, also: {publisher_collection: '', collection: ''}}
  illustrator: {type: person-name, description: '', value: null, also: {cover_artist: '', illustrateur: ''}}
  other_books: {type: rows, columns: {title: {type: text, description: ''}, pages: {type: integer, description: ''}, price: {type: money, description: ''}}, description: By the same author, value: [{title: La Maison aux filets, pages: 290, price: 8.7}, {title: Nuit de morue, pages: 244, price: 7.9}], also: {backlist: earlier titles of this writer, du_meme_auteur: ''}}
document: |2
  <html lang="fr"><head><meta charset="utf-8"><title>Librairie La Hune Bleue - romans étrangers</title></head><body>
  <nav><a href="/">Accueil</a> | <a href="/l">Littérature</a> | <a href="/j">Jeunesse</a> | <a href="/bd">BD</a> | <a href="/p">Panier : 0,00 €</a></nav>
  <aside><h3>Meilleures ventes</h3><ol>
  <li><a href="/a">Un été de cendre</a><br>Basile Orvain<br>20,90 €</li>
  <li><a href="/b">Le Renard de minuit</a><br>Anouk Ferrel, ill. Tom Guérandel<br>14,00 €</li></ol>
  <h3>Rencontre</h3><p>Basile Orvain dédicace le 12 septembre 2026.</p></aside>
  <main><h1>Les Heures salines</h1>
  <h2><a href="/au">Ingrid Halvorsund</a></h2>
  <p>Traduit du norvégien par Maëlle Courtavel</p>
  <p><a href="/ed">Éditions du Cormier</a></p>
  <ul class="formats"><li class="on">Broché <b>22,50 €</b></li><li>Numérique <b>14,99 €</b></li><li>Occasion dès <b>13,20 €</b></li></ul>
  <p>En rayon, retrait sous 2 heures.</p>
  <p>En 1953, Solveig Brekke revient sur l'île où son père gardait le phare. Il lui reste un hiver pour comprendre pourquoi la lampe s'est éteinte.</p>
  <blockquote>« Un roman qui sent le varech. » Hugo Lestrade, libraire</blockquote>
  <dl><dt>Parution</dt><dd>20/08/2026</dd><dt>Collection</dt><dd>Vents du Nord</dd><dt>Format</dt><dd>14 x 20,5 cm, 368 p., 412 g</dd><dt>ISBN</dt><dd>978-2-9999-0417-3</dd><dt>ISBN ePub</dt><dd>978-2-9999-0418-0</dd></dl>
  <h3>De la même autrice</h3>
  <p><a href="/c">La Maison aux filets</a>, Poche Alizé, 07/03/2024, 290 p., 8,70 €</p>
  <p><a href="/d">Nuit de morue</a>, Poche Alizé, 13/01/2022, 244 p., 7,90 €</p></main>
  <footer>La Hune Bleue SARL, 6 quai des Gabares, 17999 Port-Lussan. Port offert dès 35 €. <small>Page fictive.</small></footer></body></html>
