# Portuguese. en.yaml explains the keys.
date_words: [data, vencimento]
birth_words: [nascimento, nascido, nascida]
date_fillers: [de]
duration_units:
  "Y": [ano, anos]

"yes": [sim]
"no": [não]

name_particles: [da, dos]

address:
  other_street_words: [rua, avenida]

prose:
  locale: [pt]
  articles: [o, a, os, as]
  prepositions: [de, da, do, dos, das, para]
  conjunctions: [e]
  copulas: [é]
  locatives: [em]
  hardly_towns: [natal]
  nationalities: {BR: [brasileir*]}

tables:
  sums: [total]
  carried: [a transportar]
  shares: [dos quais, das quais]

number_labels: [número]
day_labels: [data]
question:
  articles: [o, a, os, as, um, uma, seu, sua]
  prepositions: [de, do, da, dos, das, em, "no", na, nos, nas, para, por, pelo, pela, com, ao]
  conjunctions: [e, ou]
  negations: [não, nunca, nenhum, sem]
  small_words: [é, são, foi, foram, tem, têm, há, se, que, qual, quais, quem, quando, onde, como, quantos, quantas,
                todos, todas, pode, deve, mas, também, estão, mencionados]
  clause_words: [são, foi, tem, se, que, mas]
  openers: [que, qual, quais, quantos, quantas]
  asking_words: [quem, quando, onde]
  plural_words: [são, quais]
  all_words: [todos, todas]
  plural_endings: [s]
  list_openers: [como, por exemplo, incluindo]
  example_words: [como, por exemplo, incluindo]
  and_so_on: [etc, outros, outras]
  name_links: [de, da, do, dos]
  name_particles: [de, da, do, dos]
  kinds:
    person: [quem, pessoas, autores]
    date: [quando, data, datas, dias]
    year: [anos]
    country: [países]
    money: [preços, custos, taxas]
    phone: [telefone, telefones]
    postal-address: [endereços, moradas]
    quantity: [quantidades, valores]
    code: [números, códigos]
name_boxes: {given: [primeiro nome], family: [sobrenome]}
