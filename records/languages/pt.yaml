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
