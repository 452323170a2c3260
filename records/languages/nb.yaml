# Norwegian. en.yaml explains the keys.
date_words: [dato]
birth_words: [født, fødselsdato]

legal_forms: [as]

address:
  street_endings: [veien]

tables:
  sums: [totalt]
  carried: [overført]
  shares: [herav]
country_words:
  "NO": [norge, foretaksregisteret]
