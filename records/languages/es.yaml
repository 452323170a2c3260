# Spanish. en.yaml explains the keys.
date_words: [fecha, vencimiento]
birth_words: [nacimiento, nacido, nacida]
minor_units:
  céntimos: [EUR]
  centavos: [MXN, BRL, ARS, USD]
date_fillers: [de]
number_words: [un, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce]
duration_units:
  "Y": [año, años]
  M: [mes, meses]
  W: [semana, semanas]
  D: [día, días]
  H: [hora, horas]
  TM: [minuto, minutos]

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

number_labels: [número, núm]
day_labels: [fecha]
question:
  articles: [el, la, los, las, un, una, unos, unas, su, sus]
  prepositions: [de, del, a, al, en, para, por, con, sobre, entre, desde, hasta]
  conjunctions: ["y", o, e, u, ni]
  negations: ["no", nunca, ningún, ninguna, sin, salvo]
  small_words: [es, son, fue, fueron, era, hay, ha, han, se, lo, le, que, qué, cuál, cuáles, quién, quiénes, cuándo,
                dónde, cómo, cuántos, cuántas, todos, todas, está, están, este, esta, puede, pueden, debe, pero, si,
                como, mencionan]
  clause_words: [es, son, fue, hay, se, que, pero, si]
  openers: [qué, cuál, cuáles, cuántos, cuántas]
  asking_words: [quién, quiénes, cuándo, dónde]
  plural_words: [son, cuáles, quiénes]
  all_words: [todos, todas]
  plural_endings: [s]
  list_openers: [como, por ejemplo, incluidos]
  example_words: [como, por ejemplo, incluidos]
  and_so_on: [etc, otros, otras]
  name_links: [de, del, la, los]
  name_particles: [de, del, la, los]
  kinds:
    person: [quién, quiénes, personas, autores]
    date: [cuándo, fecha, fechas, días]
    year: [años]
    country: [país, países]
    money: [precios, tarifas]
    phone: [teléfono, teléfonos]
    postal-address: [dirección, direcciones]
    quantity: [cantidades, importes, temperaturas]
    code: [números, códigos]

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
name_boxes: {given: [nombre de pila], family: [apellido, apellidos]}
