# Italian. en.yaml explains the keys.
date_words: [data, scadenza]
birth_words: [nascita, nato, nata]
minor_units:
  centesimi: [EUR]

legal_forms: [spa, srl, srls]
name_particles: [da, di, del]

address:
  other_street_words: [via]

prose:
  articles: [il, lo, la, le]
  prepositions: [di, da, del, della, delle, degli]
  conjunctions: [e]

number_labels: [numero]
day_labels: [data]
question:
  articles: [il, lo, la, i, gli, le, un, una, uno, l]
  prepositions: [di, del, della, dei, delle, a, al, alla, ai, da, dal, in, nel, nella, su, per, con, tra]
  conjunctions: [e, o, ed, oppure]
  negations: [non, mai, nessun, senza]
  small_words: [è, sono, era, ha, hanno, si, ci, che, quale, quali, cosa, chi, quando, dove, come, quanti, quante,
                tutti, tutte, può, deve, ma, se, anche, vengono, citati]
  clause_words: [sono, era, ha, hanno, si, che, ma, se]
  openers: [quale, quali, cosa, quanti, quante]
  asking_words: [chi, quando, dove]
  plural_words: [sono, quali]
  all_words: [tutti, tutte]
  plural_endings: [i, e]
  list_openers: [come, ad esempio, tra cui]
  example_words: [come, ad esempio, tra cui]
  and_so_on: [ecc, altri, altre]
  name_links: [di, de, del, della, da]
  name_particles: [di, de, del, della, da]
  kinds:
    person: [chi, persone, autori]
    date: [quando, data, date, giorni]
    year: [anni]
    country: [paesi]
    money: [prezzi, costi, tariffe]
    phone: [telefono, telefoni]
    postal-address: [indirizzi]
    quantity: [quantità, importi]
    code: [numeri, codici]

page_words: [pagina, pag, foglio]
page_of_words: [di]
code_words: [numero]
terms_headings: [condizioni generali, termini e condizioni]
continuation_words: [riporto]
tables:
  sums: [totale]
  carried: [riporto, a riportare]
  shares: [di cui]

contact_words: [telefono, cell, pec]
addressing_words: [spett.le, spettabile, sig, sig.ra, egr, gent.mo]
attention_words: [alla c.a]
departments: [amministrazione, ufficio acquisti]
name_labels: [nome, ragione sociale, denominazione]
address_labels: [indirizzo]
country_words:
  IT: [italia, partita iva, p.iva, p. iva]
rate_links: [al]
base_links: [su]
dateline_words: [il, li, lì]
name_boxes: {family: [cognome]}
duration_units: {"Y": [anno, anni], M: [mese, mesi], W: [settimana, settimane], D: [giorno, giorni], H: [ore], TM: [minuti]}
clock_words: [ore, alle]
