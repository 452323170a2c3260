# Dutch. en.yaml explains the keys.
date_words: [datum, factuurdatum, vervaldatum]
birth_words: [geboren, geboortedatum]
number_words: [een, twee, drie, vier, vijf, zes, zeven, acht, negen, tien, elf, twaalf]
duration_units:
  "Y": [jaar]
  M: [maand, maanden]
  W: [week, weken]
  D: [dag, dagen]
  H: [uur]

"yes": [ja]
"no": [nee]

scales:
  1000: [duizenden]
  1000000: [miljoen]
amount_words: [bedragen]
note_words: [toelichting]
total_words: [totaal, btw]

linking_words: [bedraagt]
qualifying_words: [vorige]

legal_forms: [nv, n v, bv, b v, vof, bvba, vzw]
name_particles: [van, de, der, den, ter]
name_links: [en]
honorifics: [dhr, mevr]

address:
  street_endings: [straat, laan, gracht, plein, kade]
  town_links: [aan]
  country_names: [nederland]
  box_labels:
    street: [straat]
    locality: [plaats]
list_links: [en]

prose:
  locale: [nl]
  names_languages: [nl]
  clitics: ["'s", "'t"]
  plural_endings: [en]
  articles: [de, het, een]
  definite_articles: [het]
  indefinite_articles: [een]
  prepositions: [van, voor, aan, ten, ter, te, op, de, der, den]
  loose_prepositions: [voor, aan, op]
  conjunctions: [en]
  openers: [het, de, een, op, bij, van, voor, naar, met, uit, aan, door, over, ook, maar, en, als, toen, sinds, na, tijdens,
            naast, zowel, dit, dat, deze, die, er, hier, daar, nu, zo, veel, andere, volgens, vanaf, tussen, zie, bezoek,
            hij, zij, ze, wij, ik, onder, tot, om, daarnaast, hierdoor, verder]
  descriptions: ["het *se"]  # an inflected adjective, which a name's own would not be
  copulas: [is, was, zijn, waren, werd, vormt]
  relatives: [die, dat, welke]
  adverbs: [nu]
  naming: [genaamd, genoemd, geheten]
  alias_cues: [voorheen, bekend, afgekort, kortweg, oftewel]
  alias_words: [vroeger, ook, wel, als, nu, thans, later, destijds, tegenwoordig, het, de, genoemd, huidige, toenmalige]
  list_openers: [zoals, waaronder, onder meer, onder andere, namelijk, bijvoorbeeld]
  locatives: [in, te, op, nabij]
  place_fillers: [dat, die, al, gevestigd, gelegen, ligt, staat, de, het, stad, centrum, van, een, beide, allebei, alle]
  districts: [wijk, buurt]
  not_setting: [uit, naar, van, met]
  bearings: [noord, zuid, oost, midden]
  territories: [gemeente, stad, provincie]
  hardly_towns: [van]
  countries: {engeland: GB, schotland: GB, vlaanderen: BE}
  regions: {beieren: DE, toscane: IT, wallonie: BE, friesland: NL}
  nationalities: {AT: [oostenrijks*], AU: [australisch*], BE: [belgisch*, vlaams*], CH: [zwitsers*], DE: [duits*],
                  DK: [deens*], ES: [spaans*], FR: [franse], GB: [brits*, engels*], GR: [grieks*], ID: [indonesisch*],
                  IT: [italiaans*], JP: [japans*], NL: [nederlands*], "NO": [noors*], PL: [pools*], RU: [russisch*],
                  SE: [zweeds*], SR: [surinaams*], US: [amerikaans*]}

number_labels: [nr, nummer]
day_labels: [datum]
question:
  articles: [de, het, een, uw, onze, zijn]
  prepositions: [van, in, op, aan, te, voor, met, bij, uit, naar, over, door, per]
  conjunctions: [en, of]
  negations: [niet, geen, nooit, zonder]
  small_words: [is, was, waren, wordt, worden, werd, heeft, hebben, er, we, wij, u, je, ik, die, dat, dit, welke, welk,
                wat, wie, wanneer, waar, hoe, hoeveel, alle, genoemd, kan, kunnen, moet, maar, ook]
  clause_words: [is, was, wordt, worden, heeft, we, die, dat, maar]
  openers: [welke, welk, wat, hoeveel]
  asking_words: [wie, wanneer, waar]
  plural_words: [welke]
  all_words: [alle]
  plural_endings: [en, s]
  list_openers: [zoals, bijvoorbeeld, waaronder]
  example_words: [zoals, bijvoorbeeld, waaronder]
  and_so_on: [enz, etc, andere]
  name_links: [van, der, den, de]
  name_particles: [van, der, den, de]
  kinds:
    person: [wie, personen, auteurs]
    date: [wanneer, datum, data, dagen]
    year: [jaren]
    country: [landen]
    money: [prijzen, kosten, tarieven]
    phone: [telefoonnummers]
    postal-address: [adressen]
    quantity: [hoeveelheden, bedragen]
    code: [nummers, codes]

page_words: [pagina, blad, blz, pag]
page_of_words: [van]
code_words: [nummer, kenmerk]
terms_headings: [algemene voorwaarden, leveringsvoorwaarden, verkoopvoorwaarden]
continuation_words: [vervolg, van vorige pagina]
tables:
  sums: [totaal]
  carried: [transport van, overgebracht, over te brengen]
  shares: [waarvan]

contact_words: [telefoon]
addressing_words: [de heer, dhr, mevrouw, mevr, mw, fam]
attention_words: [t.a.v, tav]
departments: [crediteurenadministratie, crediteuren, administratie]
name_labels: [naam, bedrijfsnaam]
address_labels: [adres]
country_words:
  NL: [nederland, kvk]
  BE: [belgië]
rate_links: [van]
base_links: [over]
name_boxes: {given: [voornaam, voornamen], family: [achternaam]}
clock_words: [uur]
