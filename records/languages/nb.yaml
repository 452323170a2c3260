# Norwegian. en.yaml explains the keys.
legal_forms: [as]

address:
  street_endings: [veien]
