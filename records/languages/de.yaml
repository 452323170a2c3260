# German. en.yaml explains the keys.
date_words: [datum, rechnungsdatum, fällig]
birth_words: [geboren, geb, geburtsdatum, geburtstag]
number_words: [ein, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf]
duration_units:
  "Y": [jahr, jahre, jahren]
  M: [monat, monate, monaten]
  W: [woche, wochen]
  D: [tag, tage, tagen]
  H: [stunde, stunden]
  TM: [minuten]
sum_links: [und]
percent_words: [prozent]

"yes": [ja]
"no": [nein]

minor_units:
  rappen: [CHF]
scales:
  1000: [tausend]
  1000000: [mio, millionen]
  1000000000: [mrd]
amount_words: [beträge, angaben]
everywhere_words: [alle]
total_words: [summe, gesamt, mwst]

linking_words: [ist, beträgt]

legal_forms: [ag, gmbh, kg, mbh, ug, ohg, gbr, kgaa, e k, e v, eg, a g, haftungsbeschränkt]
name_particles: [von, der]
name_links: [und]
honorifics: [herr, frau]

address:
  street_words: {str: strasse}
  street_endings: [strasse, straße, weg, platz, gasse, allee]
  town_links: [am]
  country_names: [deutschland]
  box_labels:
    street: [strasse]
    postcode: [plz]
list_links: [und]

prose:
  locale: [de]
  articles: [der, die, das, den, dem]
  prepositions: [des, der, den, von, für, zu, zur, zum, am, im]
  conjunctions: [und]
  copulas: [ist, war]
  nationalities: {AT: [österreichisch*], CH: [schweizerisch*], DE: [deutsche*, bayerisch*]}

number_labels: [nr, nummer]
day_labels: [datum]
question:
  articles: [der, die, das, den, dem, des, ein, eine, einen, einem, einer, eines, ihr, ihre, unser, unsere]
  prepositions: [von, vom, in, im, an, am, auf, zu, zum, zur, für, mit, bei, beim, aus, nach, über, unter, per, durch,
                 bis]
  conjunctions: [und, oder, sowie, bzw.]
  negations: [nicht, kein, keine, keinen, nie, ohne]
  small_words: [ist, sind, war, waren, wird, werden, wurde, wurden, hat, haben, gibt, es, sie, wir, ich, man, welche,
                welcher, welches, welchen, was, wer, wen, wem, wann, wo, wie, viele, alle, nenne, genannt, erwähnt,
                kann, können, muss, müssen, auch, aber, dass, bitte, sich]
  clause_words: [ist, sind, war, wird, werden, hat, haben, wir, sie, aber, dass, wenn, weil]
  openers: [welche, welcher, welches, welchen, was, nenne]
  asking_words: [wer, wen, wem, wann, wo]
  plural_words: [sind, waren, werden, welche]
  all_words: [alle]
  plural_endings: [e, en, er, s]
  list_openers: [wie, etwa, zum beispiel, z.b, darunter]
  example_words: [wie, etwa, zum beispiel, z.b, darunter]
  and_so_on: [usw, etc, andere, weitere]
  name_links: [von, van]
  name_particles: [von, van]
  kinds:
    person: [wer, wen, wem, personen, autoren]
    date: [wann, datum, daten, tage, tagen, termine]
    year: [jahre, jahren]
    country: [länder, ländern]
    money: [preise, kosten, gebühren]
    phone: [telefonnummern, telefonnummer]
    postal-address: [adressen, anschriften]
    quantity: [mengen, beträge, temperaturen]
    code: [nummern]

page_words: [seite, blatt]
page_of_words: [von]
code_words: [nummer]
terms_headings: [geschäftsbedingungen, verkaufsbedingungen, lieferbedingungen, AGB, widerrufsbelehrung]
continuation_words: [übertrag, fortsetzung]
tables:
  sums: [summe, gesamt, rechnungsbetrag, endbetrag, total]
  carried: [übertrag, vortrag]
  shares: [davon, darunter]

contact_words: [telefon, fon, telefax, mobil, internet]
addressing_words: [herr, herrn, frau, firma, familie, an]
attention_words: [z. hd, z.hd, z. h, zu händen, ansprechpartner]
departments: [buchhaltung, kreditorenbuchhaltung, einkauf, rechnungsprüfung]
name_labels: [firma, firmenname]
address_labels: [anschrift, adresse]
country_words:
  DE: [deutschland, amtsgericht]
  AT: [österreich]
  CH: [schweiz]
rate_links: [zu]
base_links: [von, auf, aus]
dateline_words: [den]
name_boxes: {given: [vorname, vornamen], family: [nachname, familienname]}
clock_words: [uhr]
