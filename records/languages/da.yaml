# Danish. en.yaml explains the keys.
date_words: [dato]
birth_words: [født, fødselsdato]

legal_forms: [a s]

address:
  street_endings: [vej, gade]

tables:
  sums: [i alt]
  carried: [overført]
  shares: [heraf]
country_words:
  DK: [danmark, cvr]
name_boxes: {given: [fornavn], family: [efternavn]}
clock_words: [kl]
