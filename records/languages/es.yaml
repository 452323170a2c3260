# Spanish. en.yaml explains the keys.
date_words: [fecha, vencimiento]
birth_words: [nacimiento, nacido, nacida]
minor_units:
  céntimos: [EUR]
  centavos: [MXN, BRL, ARS, USD]
date_fillers: [de]
duration_units:
  "Y": [año, años]
  M: [mes, meses]
  W: [semana, semanas]
  D: [día, días]

"yes": [si]

name_particles: [del, al, el]
name_links: ["y"]

address:
  other_street_words: [calle, avenida]

prose:
  locale: [es]
  articles: [el, la, los, las]
  prepositions: [de, del, para]
  conjunctions: ["y", e]
  copulas: [es]
  locatives: [en]
  hardly_towns: [santa cruz, santa maria, santa ana, san antonio, san jose, san juan, san francisco, bolivar, sucre,
                 concepcion]
  nationalities: {CL: [chilen*]}

page_words: [página, pág, hoja]
page_of_words: [de]
code_words: [núm, número]
terms_headings: [condiciones generales, términos y condiciones]
continuation_words: [suma anterior, continuación]
tables:
  sums: [total, suma]
  carried: [suma y sigue, suma anterior]
  shares: [de los cuales, de las cuales, del cual]

contact_words: [teléfono, tlf, telf, móvil, correo]
addressing_words: [sr, sra, sres, dña]
attention_words: [a la atención de, att]
departments: [contabilidad, administración]
name_labels: [nombre, razón social]
address_labels: [dirección, domicilio]
country_words:
  ES: [españa, cif, c.i.f]
  MX: [méxico]
legal_forms: [sl, s l, slu, sau]
rate_links: [al]
base_links: [s/, sobre]
dateline_words: [a]
