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

number_labels: [numéro, nº]
day_labels: [date]
question:
  articles: [le, la, les, un, une, des, du, l, votre, vos, notre, nos, son, sa, ses]
  prepositions: [de, d, à, au, aux, en, dans, sur, pour, par, avec, sans, chez, sous]
  conjunctions: [et, ou, ainsi que, ni]
  negations: [pas, jamais, aucun, aucune, sauf]
  small_words: [est, sont, était, ont, il, ils, elle, elles, "on", nous, vous, je, ce, ces, cette, qui, que, qu, quoi,
                quel, quels, quelle, quelles, quand, où, comment, combien, tous, toutes, faut, peut, doit, ne, se, t,
                mais, si, comme, puis, cités, mentionnés]
  clause_words: [est, sont, ont, il, nous, vous, qui, que, mais, puis, si]
  openers: [quel, quels, quelle, quelles, que, combien]
  asking_words: [qui, quand]
  plural_words: [sont, quels, quelles]
  all_words: [tous, toutes]
  plural_endings: [s, x]
  list_openers: [comme, tels que, notamment, par exemple]
  example_words: [comme, tels que, notamment, par exemple]
  and_so_on: [etc, autres]
  name_links: [de, du]
  name_particles: [de, du]
  kinds:
    person: [qui, personnes, auteurs]
    date: [quand, date, dates, jours]
    year: [années]
    country: [pays]
    money: [prix, tarifs, frais]
    phone: [téléphone, téléphones]
    postal-address: [adresse, adresses]
    quantity: [quantités, montants, températures]
    code: [numéros, codes]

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
name_boxes: {given: [prénom, prénoms], family: [nom de famille]}
