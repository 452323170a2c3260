# Portuguese. en.yaml explains the keys.
date_fillers: [de]
duration_units:
  "Y": [ano, anos]

"yes": [sim]
"no": [não]

name_particles: [da, dos]

address:
  other_street_words: [rua, avenida]
