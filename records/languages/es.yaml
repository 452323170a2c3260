# Spanish. en.yaml explains the keys.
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
