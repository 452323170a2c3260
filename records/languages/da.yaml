# Danish. en.yaml explains the keys.
legal_forms: [a s]

address:
  street_endings: [vej, gade]
