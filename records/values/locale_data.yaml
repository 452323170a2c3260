# Conventions that Babel does not hold. Words are matched without case or diacritics.
month_languages: [en, sv, nl, de, fr, es, pt, it, da, nb]
date_fillers: [day of, of, de, dag, den]
ordinal_endings: [st, nd, rd, th, er, e, ":e", ":a"]
ordinals:
  en: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth,
       fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth]
number_words:  # from one upwards
  en: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
       sixteen, seventeen, eighteen, nineteen]
  sv: [ett, två, tre, fyra, fem, sex, sju, åtta, nio, tio, elva, tolv]
  de: [ein, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf]
  nl: [een, twee, drie, vier, vijf, zes, zeven, acht, negen, tien, elf, twaalf]
  fr: [un, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze]
tens: [twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]
duration_units:
  "Y": [year, years, yr, yrs, anniversary, år, jahr, jahre, jahren, jaar, an, ans, año, años, ano, anos]
  M: [month, months, månad, månader, mån, monat, monate, monaten, maand, maanden, mois, mes, meses]
  W: [week, weeks, vecka, veckor, woche, wochen, weken, semaine, semaines, semana, semanas]
  D: [day, days, dag, dagar, dagen, tag, tage, tagen, jour, jours, día, días]
  H: [hour, hours, hrs, timme, timmar, stunde, stunden, uur, heure, heures]
duration_fillers: [calendar, consecutive, full, business, working]
percent_words: [percent, per cent, procent, prozent]
"yes": ["yes", "true", "y", ja, oui, si, sim, ☒, ☑, ✓, ✔]
"no": ["no", "false", "n", nej, nein, nee, non, não, ☐]
not_stated: [n/a, none, not applicable, not stated, nil, saknas, tbc, tba, tbd, to be confirmed, to be advised, unknown,
             not known]

# The first currency is meant unless the field or the locale names another of them.
currency_signs:
  £: [GBP]
  €: [EUR]
  $: [USD, CAD, AUD, NZD, SGD, HKD, MXN, MYR, BRL, CLP, ARS, TWD]
  US$: [USD]
  R$: [BRL]
  ¥: [JPY, CNY]
  ₹: [INR]
  Rs: [INR, PKR, LKR]
  RM: [MYR]
  kr: [SEK, NOK, DKK, ISK]
  kronor: [SEK]
  ":-": [SEK]
  zł: [PLN]
  dollars: [USD, CAD, AUD, NZD, SGD, HKD]
  pounds: [GBP]
  euro: [EUR]
  euros: [EUR]
currency_codes: [AUD, BRL, CAD, CHF, CNY, CZK, DKK, EUR, GBP, HKD, HUF, INR, ISK, JPY, KRW, MXN, MYR, NOK, NZD, PLN,
                 SEK, SGD, THB, USD, ZAR]
# After a figure, or in a declaration such as "amounts in thousands".
scales:
  1000: [tkr, kkr, ksek, tsek, knok, tnok, tdkk, keur, teur, kusd, thousand, thousands, tusental, tusentals, tusen,
         tausend, duizenden, milliers, "£000", "£'000", "£’000", "$000", "$'000", "€000", "€'000", "000s"]
  1000000: [mkr, mnkr, msek, mnok, meur, musd, million, millions, miljon, miljoner, mio, millionen, miljoen, "£m", "$m", "€m"]
  1000000000: [billion, billions, miljarder, mdkr, mrd]
scale_letters: {k: 1000, m: 1000000, mn: 1000000, bn: 1000000000}  # only beside a currency
whole_units: [kr, kronor, sek, pounds, dollars, euros]
amount_words: [amount, amounts, figures, expressed, stated, presented, belopp, beloppen, redovisas, anges, upprättad,
               beträge, angaben, bedragen, montants]
everywhere_words: [all, unless, alla, samtliga, om inte annat, om inget annat, om ej annat, där inte annat, alle, tous]
note_words: [note, notes, not, noter, anm, toelichting]
total_words: [total, subtotal, sub total, grand total, net, net total, vat, tax, sales tax, balance, balance due, amount due,
              summa, totalt, moms, totaal, btw, summe, gesamt, mwst]
# Between a label and its value in a sentence. Any other word there may change what the value means.
linking_words: [is, are, was, were, be, will, shall, of, at, "on", to, amounts, totals, equals, payable, due, the, a, an, sum,
                är, var, uppgår, till, på, ist, beträgt, bedraagt, est, de]
qualifying_words: [previous, former, old, prior, last, original, proposed, estimated, previously, tidigare, föregående, vorige]
# Words that are far likelier in a label than in a name.
label_words: [date, dates, time, number, id, code, ref, reference, name, address, type, total, amount, page, description,
              product, item, status, period, tel, phone, fax, email, signature, datum, nummer, namn, adress, summa, belopp]

legal_forms: [inc, incorporated, corp, corporation, co, company, llc, l l c, llp, l l p, lp, l p, ltd, limited, plc, ag,
              gmbh, kg, sa, s a, nv, n v, bv, b v, ab, hb, kb, as, a s, oy, spa, srl, sarl, pty, pte, sdn, bhd, berhad,
              s b, n a]
name_particles: [van, von, de, der, den, ter, af, av, da, di, del, dos, du, la, le, al, el, bin, binti]
name_links: [of, and, "&", for, the, och, und, en, et, "y"]
honorifics: [mr, mrs, ms, miss, mx, dr, prof, sir, dame, herr, frau, dhr, mevr, mme]

address:
  postcodes:
    GB: '[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}'
    CA: '[A-Z]\d[A-Z] ?\d[A-Z]\d'
    NL: '\d{4} ?[A-Z]{2}'
    SE: '\d{3} ?\d{2}'
    US: '\d{5}(?:-\d{4})?'
    AU: &four '\d{4}'
    AT: *four
    BE: *four
    CH: *four
    DK: *four
    "NO": *four
    other: '\d{5}'
  units: [flat, apartment, apt, unit, suite, ste, room, lgh, lägenhet, level, floor]
  numbers: ["no", nr, lot]
  street_words: {rd: road, st: street, ave: avenue, av: avenue, ln: lane, dr: drive, cres: crescent, pl: place,
                 sq: square, ter: terrace, terr: terrace, ct: court, cl: close, gdns: gardens, blvd: boulevard,
                 pkwy: parkway, hwy: highway, jln: jalan, str: strasse}
  other_street_words: [way, row, wynd, mews, walk, grove, hill, park, parade, quay, green, view, rise, brae, circle, rue,
                       via, calle, rua, avenida, lorong, persiaran, box]
  street_endings: [gatan, vägen, gränd, torget, backen, stigen, strasse, straße, weg, platz, gasse, straat, laan, gracht,
                   plein, kade, vej, gade, veien]
  country_names: [uk, usa, scotland, england, wales, northern ireland, sverige, nederland, deutschland]
  box_labels:
    unit: [flat, flat number, flat no, apartment, unit, suite, lägenhet]
    building: [house number, house no, house name, house name or number, building, building number, number]
    street: [street, street address, street name, street and number, number and street, address line 1, address 1,
             address, road, gata, gatuadress, strasse, straat]
    locality: [town, city, town or city, town city, city town, post town, locality, ort, postort, plaats]
    postcode: [postcode, post code, postal code, zip, zip code, postnummer, plz]
    country: [country, land]

# For `ask`, which takes its questions in English.
question:
  small_words: [a, an, the, of, in, on, at, to, for, from, by, with, as, and, or, is, are, was, were, be, been, being, do,
                does, did, has, have, had, which, what, who, whom, whose, when, where, how, that, this, these, those, it,
                its, their, there, give, list, listed, name, named, names, all, each, any, mention, mentioned, use, used,
                say, says, appear, appears, given, stated, according, document, many, much, please, can, could, will, would, about, into, they, we, you]
  ends_of_focus: [do, does, did, has, have, had, is, are, was, were, can, could, will, would, should, must, of, in, for, that]
  kinds:
    email: [email, emails]
    phone: [phone, phones, telephone, telephones, mobile]
    address: [address, addresses]
    surname: [surname, surnames]
    person: [who, whom, person, people, persons, author, authors, member, members, director, directors]
    country: [country, countries, nation, nations]
    date: [when, date, dates, day, days, deadline, deadlines]
    year: [year, years]
    code: [version, versions, release, releases, id, ids, identifier, identifiers, code, codes]
    money: [price, prices, cost, costs, fee, fees]
    percent: [percent, percentage, percentages, rate, rates]
    quantity: [amount, amounts, quantity, quantities, many, much, long, weight, weights, temperature, temperatures,
               size, sizes, number, numbers, duration, durations]
  list_openers: [are, were, is, include, includes, included, including, such as, namely, like, called, comprise]
