# Finnish. en.yaml explains the keys.
birth_words: [syntymäaika, syntynyt]

legal_forms: [oy]

tables:
  sums: [yhteensä]
  carried: [siirto edelliseltä]
  shares: [josta, joista]
clock_words: [klo]
