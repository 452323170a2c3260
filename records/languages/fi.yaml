# Finnish. en.yaml explains the keys.
legal_forms: [oy]
