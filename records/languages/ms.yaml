# Malay. en.yaml explains the keys.
legal_forms: [sdn, bhd, berhad, s b]
name_particles: [bin, binti]

address:
  street_words: {jln: jalan}
  other_street_words: [lorong, persiaran]
