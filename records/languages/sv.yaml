# Swedish. en.yaml explains the keys.
date_words: [datum, fakturadatum, förfallodag, förfallodatum]
birth_words: [född, födelsedatum, födelsedag]
date_fillers: [dag, den]
ordinal_endings: [":e", ":a"]
number_words: [ett, två, tre, fyra, fem, sex, sju, åtta, nio, tio, elva, tolv]
duration_units:
  "Y": [år]
  M: [månad, månader, mån]
  W: [vecka, veckor]
  D: [dag, dagar, dagen]
  H: [timme, timmar]
sum_links: [och]
percent_words: [procent]

"yes": [ja]
"no": [nej]
not_stated: [saknas]

currency_signs:
  kronor: [SEK]
  ":-": [SEK]
minor_units:
  öre: [SEK, NOK, DKK]
scales:
  1000: [tkr, tusental, tusentals, tusen]
  1000000: [mkr, mnkr, miljon, miljoner]
  1000000000: [miljarder, mdkr]
whole_units: [kronor]
amount_words: [belopp, beloppen, redovisas, anges, upprättad]
everywhere_words: [alla, samtliga, om inte annat, om inget annat, om ej annat, där inte annat]
note_words: [not, noter, anm]
total_words: [summa, totalt, moms]

linking_words: [är, var, uppgår, till, på]
qualifying_words: [tidigare, föregående]
label_words: [datum, nummer, namn, adress, summa, belopp]

legal_forms: [ab, hb, kb]
name_particles: [af, av]
name_links: [och]

address:
  units: [lgh, lägenhet]
  numbers: [nr]
  street_endings: [gatan, vägen, gränd, torget, backen, stigen]
  country_names: [sverige]
  box_labels:
    unit: [lägenhet]
    street: [gata, gatuadress]
    locality: [ort, postort]
    postcode: [postnummer]
    country: [land]
list_links: [och]

page_words: [sida, sid, blad]
page_of_words: [av]
code_words: [nummer]
terms_headings: [allmänna villkor, leveransvillkor och betalningsvillkor, försäljningsvillkor, köpvillkor]
continuation_words: [fortsättning, forts]
tables:
  sums: [summa, totalt]
  carried: [transport från, att transportera, transporteras]
  shares: [varav]

contact_words: [telefon, tfn, e-post, hemsida]
addressing_words: [herr, fru]
attention_words: [att]
departments: [ekonomiavdelningen, leverantörsreskontra]
name_labels: [namn, företag]
address_labels: [adress]
country_words:
  SE: [sverige, bankgiro, plusgiro, f-skatt]
rate_links: [med]
base_links: [på, av]
dateline_words: [den]
