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
