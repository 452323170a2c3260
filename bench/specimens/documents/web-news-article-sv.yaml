locale: sv_SE
form: html
fields:
  headline: {type: text, description: '', value: Nya bron över Lillälven försenas ett år, also: {title: of the main article, rubrik: ''}}
  author: {type: person-name, description: Reporter (Text), value: Signe Vallgärde, also: {byline: who wrote the story, skribent: ''}}
  photographer: {type: person-name, description: (Foto), value: Måns Ekerot, also: {image_credit: '', fotograf: ''}}
  published_date: {type: date, description: '', value: '2027-02-03', also: {first_posted: '', publicerad: Datum för första publicering}}
  updated_date: {type: date, description: (Uppdaterad), value: '2027-02-04', also: {last_modified: '', uppdaterad: ''}}
  section: {type: text, description: '', value: Trafik, also: {topic_category: the desk it appears under, avdelning: ''}}
  publication: {type: organization, description: '', value: Älvdalsposten, also: {news_outlet: name of the paper, tidning: ''}}
  author_email: {type: email, description: '', value: signe.vallgarde@alvdalsposten.example, also: {reporter_contact: '', skribentens_epost: ''}}
  people_quoted: {type: person-name, cardinality: many, description: '', value: [Hedda Norrbrink, Yusuf Almqvarn], also: {sources: those who speak in the article, intervjuade: ''}}
  comment_count: {type: integer, description: '', value: null, also: {replies: number of reader comments, antal_kommentarer: ''}}
document: |2
  <html lang="sv"><head><meta charset="utf-8"><title>Lokala nyheter dygnet runt</title></head><body>
  <header><div class="logo">Älvdalsposten</div><span>Fredag 5 februari 2027</span><nav><a href="/n">Nyheter</a> <a href="/s">Sport</a> <a href="/k">Kultur</a> <a href="/p">Prenumerera för 99 kr</a></nav></header>
  <div class="just"><b>JUST NU:</b> Strömavbrott i Byvalla</div>
  <article><a class="tag" href="/trafik">Trafik</a><h1>Nya bron över Lillälven försenas ett år</h1>
  <figure><img src="b.jpg" alt=""><figcaption>Pålningen har stått still sedan jul. Foto: Måns Ekerot</figcaption></figure>
  <p><b>Leran var djupare än någon trodde. Nu stiger notan med 38 miljoner kronor.</b></p>
  <div><a href="/sv">Signe Vallgärde</a><br><small>3 februari 2027 06:15 · Uppdaterad 4 februari 2027 11:02 · 3 min läsning</small></div>
  <p>Bron skulle ha invigts av landshövding Per Gyllenmo den 1 oktober 2027. Så blir det inte.</p>
  <p>– Vi måste ner tolv meter till, säger projektledaren Hedda Norrbrink.</p>
  <p><a href="/l">LÄS MER: Färjan får gå en sommar till</a></p>
  <p>På östra stranden tryter tålamodet.</p><p>– Kunderna orkar inte köra runt, säger handlaren Yusuf Almqvarn.</p>
  <p><a href="mailto:signe.vallgarde@alvdalsposten.example">signe.vallgarde@alvdalsposten.example</a></p></article>
  <aside><h2>Mest läst</h2><h3>Bageriet stänger efter 60 år</h3><p>Näringsliv · Olle Tranvik · 2 februari 2027 · 41 kommentarer</p><h3>Sen kvittering i derbyt</h3><p>Sport · Lo Hagsjö · 31 januari 2027</p></aside>
  <footer>Ansvarig utgivare: Karin Stolpeström. Tipsa oss: tips@alvdalsposten.example. Sidan är påhittad.</footer></body></html>
