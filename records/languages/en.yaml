# English. This file explains each key that English uses, and ja.yaml the others. Words are matched without case or diacritics; months come from Babel.
# Quote yes, no, on, off, true, false, y and n, which YAML would take for booleans.

everywhere: true  # its number words, short month names and country names are read whatever the template's locale

# Dates and times
months: {sept: 9}  # spellings that Babel lacks
date_fillers: [day of, of]  # between a day and its month
ordinal_endings: [st, nd, rd, th]
ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth,
           fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth]
date_words: [date, dated, due, issued]  # beside or above a bare number, they make it a spreadsheet's day number
birth_words: [birth, born, birthday, birthdate, dob, d.o.b]  # a two-digit year after them lies in the past
day_halves: {0: [am, a.m], 12: [pm, p.m]}  # by the hour at which they start
clock_words: [hrs, o'clock]  # beside figures with a full stop, as in 9.30, they make them a time
day_half_letters: {0: [a], 12: [p]}  # only when glued to the digits

# Numbers and durations
number_words: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
               sixteen, seventeen, eighteen, nineteen]  # from one upwards
tens: [twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]
hundreds: [hundred]
duration_units:
  "Y": [year, years, yr, yrs, anniversary]
  M: [month, months]
  W: [week, weeks]
  D: [day, days]
  H: [hour, hours, hr, hrs]
  TM: [minute, minutes, min, mins]
duration_fillers: [calendar, consecutive, full, business, working]  # between a count and its unit
sum_links: [and]  # "2 years and 6 months", "5 dollars and 20 cents"
day_of_month_links: [of]  # "the 3rd day of May 2020" is no duration
percent_words: [percent, per cent]

# Answers
"yes": ["yes", "true", "y"]
"no": ["no", "false", "n"]
not_stated: [n/a, none, not applicable, not stated, nil, tbc, tba, tbd, to be confirmed, to be advised, unknown, not known]

# Amounts
currency_signs:  # the first currency is meant unless the field or the locale names another of them
  dollars: [USD, CAD, AUD, NZD, SGD, HKD]
  pounds: [GBP]
  euro: [EUR]
  euros: [EUR]
minor_units:  # hundredths of these currencies; a single letter counts only where one of them is expected
  p: [GBP]
  pence: [GBP]
  c: &cents [USD, EUR, CAD, AUD, NZD, SGD, HKD, ZAR]
  cent: *cents
  cents: *cents
credit_marks: [cr]  # after an amount, they make it negative
scales:  # after a figure, or in a declaration such as "amounts in thousands"
  1000: [thousand, thousands, "000s"]
  1000000: [million, millions]
  1000000000: [billion, billions]
scale_letters: {mn: 1000000, bn: 1000000000}  # only beside a currency
whole_units: [pounds, dollars, euros]  # in a declaration, they say that amounts are not scaled
amount_words: [amount, amounts, figures, expressed, stated, presented]  # they make a sentence a declaration
everywhere_words: [all, unless]  # they make a declaration hold for the whole document
rate_words: [per]  # after a unit, they make it part of a rate and no declaration
note_words: [note, notes]  # a figure after them refers to a note
total_words: [total, subtotal, sub total, grand total, net, net total, vat, tax, sales tax, balance, balance due, amount due]

# Tables
tables:
  sums: [total, subtotal, sum]  # they name a row that adds others up, also as part of a longer word
  carried: [carried forward, brought forward, carried over, brought over, c/f, b/f, c/fwd, b/fwd, from previous page]
  shares: [of which, thereof, whereof]  # they open a row that is a part of the one above
  latest: [current year, current period, this year, latest year, reporting year]  # in a column's name or description
  headings: [section, heading, subheading, category, group]  # in the name of a column that takes a subheading
  earlier: [prior year, previous year, prior period, previous period, last year, preceding year, comparative]
  with_totals: [totals too, including totals, including the total, with totals, totals included]  # in a field's description

# Labels
# Between a label and its value in a sentence. Any other word there may change what the value means.
linking_words: [is, are, was, were, be, will, shall, of, at, "on", to, amounts, totals, equals, payable, due, the, a, an, sum]
qualifying_words: [previous, former, old, prior, last, original, proposed, estimated, previously]
# Words that are far likelier in a label than in a name.
label_words: [date, dates, time, number, id, code, ref, reference, name, address, type, total, amount, page, description,
              product, item, status, period, tel, phone, fax, email, signature]
owning_words: [of, of the, of a]  # before a label in a sentence, they make it part of something else
list_links: [and]  # before the last item of a list
alternative_links: [or]  # "Yes or No"
section_words: [section, part]  # before a heading's number
name_fields: [name]  # a field `tenant.name` without labels also goes by "Tenant"
plural_endings: [s]  # and by "Tenants"

# Names
legal_forms: [inc, incorporated, corp, corporation, co, company, llc, l l c, llp, l l p, lp, l p, ltd, limited, plc, pty,
              pte, n a]
name_links: [of, and, for, the]  # lower-case words inside an organisation's name
name_particles: []  # lower-case words inside a person's name, as "van"
honorifics: [mr, mrs, ms, miss, mx, dr, prof, sir, dame]
name_boxes:  # the labels of a form's boxes for the parts of a person's name
  given: [first name, first names, given name, given names, forename, forenames]
  middle: [middle name, middle names, middle initial]
  family: [surname, last name, family name]

address:
  units: [flat, apartment, apt, unit, suite, ste, room, level, floor]
  unit_numbers: ["no"]  # "Flat no. 2"
  numbers: ["no", lot]  # before a house number
  street_words: {rd: road, st: street, ave: avenue, av: avenue, ln: lane, dr: drive, cres: crescent, pl: place,
                 sq: square, ter: terrace, terr: terrace, ct: court, cl: close, gdns: gardens, blvd: boulevard,
                 pkwy: parkway, hwy: highway}
  other_street_words: [way, row, wynd, mews, walk, grove, hill, park, parade, quay, green, view, rise, brae, circle, box]
  street_endings: []  # of streets written as one word, before their number
  town_links: [upon, "on"]
  country_names: [uk, usa, scotland, england, wales, northern ireland]  # those that Babel lacks
  box_labels:
    unit: [flat, flat number, flat no, apartment, unit, suite]
    building: [house number, house no, house name, house name or number, building, building number, number]
    street: [street, street address, street name, street and number, number and street, address line 1, address 1,
             address line 2, address 2, address line 3, address 3, address, road]
    locality: [town, city, town or city, town city, city town, post town, locality]
    postcode: [postcode, post code, postal code, zip, zip code]
    country: [country]

# How names stand in running text, for `entities`.
prose:
  locale: [en]  # Babel's names of countries are read in this locale
  names_languages: [en]  # and its names of languages, which introduce translations
  abbreviations: [st, dr, mt, mr, ca]  # their full stop ends no sentence and no name
  possessives: ["'s"]
  plural_endings: [s]
  articles: [the, a, an]
  definite_articles: [the]
  indefinite_articles: [a, an]
  # Within a name. What follows a preposition is a complement, and no longer says what the thing is.
  prepositions: [of, for, "on"]
  loose_prepositions: ["on", for]  # before a wanted kind, they lead to another name
  conjunctions: [and, "&", +]
  # Capitalised only because they open a sentence, or a title. `never_first` open no name anywhere.
  openers: [the, a, an, in, at, "on", of, for, to, from, by, with, and, but, or, as, if, when, while, where, since, after,
            before, during, although, though, however, also, both, other, another, some, many, most, several, all, each,
            every, this, that, these, those, its, their, our, his, her, my, your, it, he, she, they, we, i, you, there,
            here, today, now, then, next, near, nearby, among, between, like, unlike, besides, within, inside, outside,
            under, until, through, about, later, meanwhile, moreover, only, even, not, "no", see, visit, ask, contact,
            thanks, dear, is, are, was, were, has, have, does, did, can, what, which, who, why, how, using, making,
            opening, visiting, describing, including, following, former, notable, major, famous, two, three]
  never_first: [the, i, using, making, opening, visiting, describing, including, following]
  # Terms for an article and an adjective of place, which is no part of a name that is whole without it.
  descriptions: ["the (dutch|flemish|belgian|german|austrian|swiss|swedish|danish|norwegian|finnish)",
                 "the (french|spanish|italian|portuguese|russian|british|american)"]
  # "X is now one of the ...", and "a ... called X"
  copulas: [is, was, are, were, became, remains]
  relatives: [which, that]
  adverbs: [now, also]
  one_of: [one of]
  naming: [called, named, renamed, known, as]
  # Between two names of one thing, any of `alias_words` and `alias_cues`. Outside brackets it takes a cue.
  alias_cues: [known, called, renamed, formerly, aka, abbreviated]
  alias_words: [also, previously, originally, now, later, then, as, named, commonly, popularly, officially, simply, better,
                or, short, for, lit, literally, in, just, often, to, referred, the, its, name, of, under, is, was, and,
                today, nowadays, currently, which, since, been, has]
  agents: [by]  # a list's opener is none where this follows: "are run by A and B"
  list_openers: [such as, include, includes, included, including, notably, namely, like, among them, among which,
                 among these, for example, for instance, are]
  # Between a name and its place, a locative and any of the fillers.
  locatives: [in, at, "on", near]
  place_fillers: [is, was, are, were, which, that, now, both, all, also, currently, based, located, situated, housed,
                  headquartered, opened, founded, established, the, city, town, village, capital, centre, center, heart,
                  of, central, downtown, northern, southern, eastern, western, a, an]
  town_of: [city of, town of, capital of]
  districts: [neighbourhood, neighborhood, district, quarter, suburb, borough, area]  # after a name that may be a town's too
  not_setting: [from, to, of, with, by]  # before a place that is not where the text is set
  bearings: [north, south, east, west, central, northern, southern, eastern, western]
  territories: [city, town, state, province, county, region, republic, kingdom, nation]  # "Bank of the City of Delft"
  # Within a name these are ordinary words or people, unless the text is set in that town's country.
  hardly_towns: [riverside, phoenix, mobile, reading, independence, enterprise, aurora, victoria, providence, orange, union,
                 liberty, garland, surprise, centennial, paradise, hollywood, lincoln, jackson, madison, hamilton,
                 franklin, washington, nelson, austin, irving, gilbert, chandler, columbus, kingston, wellington, regina,
                 victory, fine, man, batman]
  # Names that Babel and pycountry lack. One in capitals counts only so.
  countries: {uk: GB, britain: GB, great britain: GB, england: GB, scotland: GB, wales: GB, northern ireland: GB, US: US,
              usa: US, u s: US, u s a: US, united states of america: US, america: US, holland: NL, korea: KR,
              czech republic: CZ, turkey: TR, flanders: BE, hong kong: HK, vatican: VA}
  regions: {saxony: DE, bavaria: DE, westphalia: DE, thuringia: DE, rhineland: DE, tuscany: IT, lombardy: IT, sicily: IT,
            piedmont: IT, sardinia: IT, catalonia: ES, andalusia: ES, normandy: FR, brittany: FR, provence: FR,
            burgundy: FR, alsace: FR, wallonia: BE, styria: AT, tyrol: AT, bohemia: CZ, moravia: CZ, java: ID, sumatra: ID,
            bali: ID, yorkshire: GB, cornwall: GB}
  nationalities: {AR: [argentine, argentinian], AT: [austrian], AU: [australian], BE: [belgian, flemish], BR: [brazilian],
                  CA: [canadian], CH: [swiss], CL: [chilean], CN: [chinese], CO: [colombian], CZ: [czech],
                  DE: [german, bavarian], DK: [danish], EG: [egyptian], ES: [spanish], FI: [finnish], FR: [french],
                  GB: [british, english, scottish, welsh], GR: [greek], HU: [hungarian], ID: [indonesian], IE: [irish],
                  IN: [indian], IT: [italian], JP: [japanese], KR: [korean], MX: [mexican], MY: [malaysian], NL: [dutch],
                  "NO": [norwegian], PE: [peruvian], PL: [polish], PT: [portuguese], RU: [russian], SE: [swedish],
                  SR: [surinamese], TH: [thai], TR: [turkish], TW: [taiwanese], US: [american], VN: [vietnamese]}
  # Other languages also have `elisions`, the small words that are joined to the next, and `clitics`, which stand alone.

# For `draft`: words of a label that only say which sort of value follows
number_labels: ["no", nr, num, number, id]
day_labels: [date]

# For questions, and for the lists in running text that answer them. A text is read by one language's entries alone.
question:
  articles: [the, a, an, your, our, their, its, his, her, my, some]
  prepositions: [of, in, "on", at, to, for, from, by, with, without, as, into, about, via, per, under, over, after,
                 before, between, within, during, through, against, across, among, up, upon]
  conjunctions: [and, or, "and/or", nor, "&", as well as]
  negations: [not, "no", never, nobody, cannot, without, except, excluded, neither, none, unsupported]
  small_words: [is, are, was, were, be, been, being, do, does, did, has, have, had, which, what, who, whom, whose, when,
                where, how, that, this, these, those, it, there, give, list, lists, listed, name, named, names, all,
                each, any, mention, mentions, mentioned, use, used, uses, say, says, appear, appears, given, stated,
                according, document, text, many, much, please, can, could, will, would, should, must, may, shall, they,
                we, you, i, he, she, but, if, so, than, then, also, both, either, s, t, kind, kinds, type, types, sort,
                sorts, following, include, includes, included, including, such, like, namely, called, described,
                anywhere, because, since, while, only, other]  # with those above, they say nothing of a subject
  clause_words: [is, are, was, were, be, has, have, had, which, who, that, it, they, we, you, he, she, but, if, so,
                 because, since, while, when, where, will, would, can, may, must, should, shall, then]  # they show that words are a clause, and no item
  openers: [which, what, list, many, much]  # the noun that says what is wanted follows
  asking_words: [who, whom, when, where]  # they ask without a noun
  counting_words: [many, much, long]
  plural_words: [are, were, all]
  singular_words: [is, was]
  all_words: [all, every]
  surnames: [surname, surnames]
  plural_endings: [s]
  singular_endings: [ss, us, is]  # they only look like a plural
  past_endings: [ed]  # a verb ends a noun phrase
  verb_endings: [ing]
  list_openers: [such as, including, namely, like, notably, especially, for example]
  example_words: [such as, for example, for instance, e.g, like, among them]  # before an enumeration that is not the whole list
  and_so_on: [etc, et cetera, others, more, so on, the like]  # and at its end
  name_links: [of, van, von, de, der, den, da, del, di, la, le, du, al, bin]  # lower-case words within a name
  name_particles: [van, von, de, der, den, da, del, di, la, le, du, al, bin]  # and within a person's
  honorifics: [mr, mrs, ms, miss, dr, prof, sir]
  before_verbs: [we, you, they, it, he, she, to, not, never, also, can, will, must, may, should]  # the word after them is no noun
  kind_verbs: [cost, weigh]
  spellings: {e-mail: email}
  kinds:  # the nouns that ask for each shape of value
    email: [email, emails]
    phone: [phone, phones, telephone, telephones, mobile, fax]
    postal-address: [address, addresses]
    url: [url, urls, link, links, website, websites]
    iban: [iban, ibans]
    person: [who, whom, person, people, persons, author, authors, contributors, maintainers, speakers, members,
             directors]
    country: [country, countries, nation, nations]
    date: [when, date, dates, day, days, deadline, deadlines]
    time: [when, times]
    year: [year, years, when]
    duration: [long, duration, durations, period, periods]
    version: [version, versions, release, releases]
    flag: [flag, flags, switches]
    constant: [constants]
    code: [id, ids, identifier, identifiers, code, codes, number, numbers, references]
    number: [number, numbers, port, ports, many]
    money: [price, prices, cost, costs, fee, fees, much, salary, salaries, sums]
    percent: [percent, percentage, percentages, rate, rates]
    quantity: [weigh, amount, amounts, quantity, quantities, many, much, weight, weights, temperature, temperatures,
               size, sizes, dose, doses, distance, distances, lengths, heights, speeds]
  hints:  # and those that only suggest one
    name: [where, companies, organisations, organizations, institutions, bodies, agencies, universities, manufacturers,
           contractors, suppliers, vendors, sponsors, brands, places, towns, cities, locations, regions, states, rivers,
           teams, called, named]
    person: [members, staff, officers, participants, attendees, owners, managers, researchers, scientists, users,
             employees]
    quoted: [terms, titles, phrases, words, define, defined]
    handle: [users, usernames, handles, contributors]
    constant: [variables, settings]
    flag: [options, arguments]
    identifier: [functions, methods, classes, exceptions, parameters, arguments, attributes, properties, settings,
                 variables]
    in code: [functions, methods, classes, commands, modules, packages, libraries, parameters, arguments, attributes,
              properties, settings, keys, options]
    file: [files, endings, extensions, paths]
    abbreviation: [abbreviations, acronyms]
    code: [tickets, issues, hosts, servers, models, parts, errors]
    designation: [standards, models, missions]

# Splitting
page_words: [page, pg, sheet]  # before a page's number
page_of_words: [of]  # "page 1 of 3"
code_words: ["no", nr, num, number, id, ref, reference, order, contract]  # in the label of a number that names something
terms_headings: [terms and conditions, terms & conditions, terms of service, terms of sale, terms of business, conditions of sale, general conditions, general terms, standard terms]
continuation_words: [continued, cont'd, brought forward, b/f]  # in the head of a page that is no first one

# Parties
contact_words: [tel, telephone, phone, fax, mobile, email, e-mail, web, website]  # they open a line that is no name
addressing_words: [mr, mrs, ms, miss, messrs]  # before the name of a letter's recipient
attention_words: [attn, attention, fao, c/o, contact]  # before a person in the recipient's company
departments: [accounts payable, accounts, accounting, finance, purchasing]
name_labels: [name, company, company name]
address_labels: [address]
country_words:  # they show where a document is from
  US: [united states, usa, us dollars]
  GB: [united kingdom, sort code]
  CA: [canada]
  AU: [australia, abn]
  NZ: [new zealand]
  IN: [gstin]
  SG: [singapore]
  HK: [hong kong]
rate_links: [at]  # "Tax at 20%"
base_links: [of, "on"]  # "Tax 20% of 100.00"
dateline_words: [the]  # between a letter's place and its date
