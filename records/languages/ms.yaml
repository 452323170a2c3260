# Malay. en.yaml explains the keys.
date_words: [tarikh]
birth_words: [lahir]

legal_forms: [sdn, bhd, berhad, s b]
name_particles: [bin, binti]

address:
  street_words: {jln: jalan}
  other_street_words: [lorong, persiaran]
