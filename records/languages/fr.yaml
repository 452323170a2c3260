# French. en.yaml explains the keys.
date_words: [date, échéance]
birth_words: [naissance, né le, née le]
ordinal_endings: [er, e]
number_words: [un, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze]
duration_units:
  "Y": [an, ans]
  M: [mois]
  W: [semaine, semaines]
  D: [jour, jours]
  H: [heure, heures]

"yes": [oui]
"no": [non]

minor_units:
  centime: [EUR, CHF]
  centimes: [EUR, CHF]
scales:
  1000: [milliers]
amount_words: [montants]
everywhere_words: [tous]

linking_words: [est, de]

legal_forms: [sa, s a, sarl, sas, sasu, eurl, snc, sprl, sci]
name_particles: [de, du, la, le]
name_links: [et]
honorifics: [mme]

address:
  other_street_words: [rue]
list_links: [et]

prose:
  locale: [fr]
  elisions: ["d'", "l'"]
  articles: [le, la, les]
  prepositions: [de, du, des, pour, à, au, aux]
  conjunctions: [et]
  copulas: [est]
  locatives: [à, en]

page_words: [page, feuillet]
page_of_words: [sur, de]
code_words: [n°, nº, numéro, réf]
terms_headings: [conditions générales, CGV]
continuation_words: [suite de la page, (suite)]
tables:
  sums: [total, totaux]
  carried: [à reporter, report de, reporté]
  shares: [dont]

contact_words: [tél, téléphone, télécopie, courriel, portable]
addressing_words: [monsieur, madame, mme, mlle, m.]
attention_words: [à l'attention de]
departments: [comptabilité, service comptabilité]
name_labels: [nom, raison sociale, société]
address_labels: [adresse]
country_words:
  FR: [siret]
rate_links: [à]
base_links: [sur, de]
dateline_words: [le]
