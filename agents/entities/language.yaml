# How names stand in prose. Words are matched without case or diacritics.
languages: [en, nl, es, pt, fr, de]  # in which countries are named
articles: [the, a, an, de, het, een, der, die, das, den, dem, le, la, les, el, los, las, o, os, as, il, lo]
# Within a name. What follows a preposition is a complement, and no longer says what the thing is.
prepositions: [of, for, "on", van, voor, aan, ten, ter, te, op, de, del, della, delle, degli, di, da, do, dos, das, du, des, der,
               den, von, für, zu, zur, zum, am, im, para, pour, à, au, aux]
conjunctions: [and, "&", en, "y", e, et, und, +]
# Capitalised only because they open a sentence.
openers: [the, a, an, in, at, "on", of, for, to, from, by, with, and, but, or, as, if, when, while, where, since, after, before,
          during, although, though, however, also, both, other, another, some, many, most, several, all, each, every, this,
          that, these, those, its, their, our, his, her, my, your, it, he, she, they, we, i, you, there, here, today, now, then,
          next, near, nearby, among, between, like, unlike, besides, within, inside, outside, under, until, through, about,
          later, meanwhile, moreover, only, even, not, "no", see, visit, ask, contact, thanks, dear, is, are, was, were, has,
          have, does, did, can, what, which, who, why, how, using, making, opening, visiting, describing, including, following,
          former, notable, major, famous, two, three, het, de, een, op, bij, van, voor, naar, met, uit, aan, door, over, ook,
          maar, en, als, toen, sinds, na, tijdens, naast, zowel, dit, dat, deze, die, er, hier, daar, nu, zo, veel, andere,
          volgens, vanaf, tussen, zie, bezoek, hij, zij, ze, wij, ik, onder, tot, om, daarnaast, hierdoor, verder]
descriptions: ["het *se"]  # an inflected adjective, which a name's own would not be
# A name in these words is likelier in one of these countries than in a hinted one that speaks otherwise.
spoken_in: {für: [DE, AT, CH], zur: [DE, AT, CH], und: [DE, AT, CH], pour: [FR, BE, CH, CA], du: [FR, BE, CH, CA]}
# Before a name: "a museum called ...". Between two names: "..., also known as ...".
naming: [called, named, renamed, known, as, genaamd, genoemd, geheten]
alias_words: [also, formerly, previously, originally, now, later, then, known, as, called, named, renamed, commonly, popularly,
              officially, simply, better, or, abbreviated, short, for, lit, literally, in, aka, just, often, to, referred, the,
              its, name, of, under, is, was, and, today, nowadays, currently, which, since, been, has,
              voorheen, vroeger, ook, wel, bekend, als, afgekort, kortweg, nu, thans, later, destijds,
              tegenwoordig, het, de, genoemd, huidige, toenmalige, oftewel]
alias_cues: [known, called, renamed, formerly, aka, abbreviated, voorheen, bekend, afgekort, kortweg, oftewel]
copulas: [is, was, are, were, became, remains, zijn, waren, werd, vormt, ist, war, est, es, é]
relatives: [which, that, die, dat, welke]
list_openers: [such as, include, includes, included, including, notably, namely, like, among them, among which, among these,
               for example, for instance, are, zoals, waaronder, onder meer, onder andere, namelijk, bijvoorbeeld]
# Between a name and its place.
locatives: [in, te, at, "on", op, à, en, em, near, nabij]
place_fillers: [is, was, are, were, which, that, now, both, all, also, currently, based, located, situated, housed, headquartered,
                opened, founded, established, the, city, town, village, capital, centre, center, heart, of, central, downtown,
                northern, southern, eastern, western, a, an, dat, die, al, gevestigd, gelegen, ligt, staat, de, het, stad,
                centrum, van, een, beide, allebei, alle]
bearings: [north, south, east, west, central, northern, southern, eastern, western, noord, zuid, oost, midden]
districts: [neighbourhood, neighborhood, district, quarter, suburb, borough, area, wijk, buurt]
territories: [city, town, state, province, county, region, republic, kingdom, nation, gemeente, stad, provincie]
# Within a name these are ordinary words or people, unless the text is set in that town's country.
hardly_towns: [riverside, phoenix, mobile, reading, independence, enterprise, aurora, victoria, providence, orange, union, liberty,
               garland, surprise, centennial, paradise, hollywood, lincoln, jackson, madison, hamilton, franklin, washington, nelson,
               austin, irving, gilbert, chandler, columbus, kingston, wellington, regina, santa cruz, santa maria, santa ana,
               san antonio, san jose, san juan, san francisco, bolivar, sucre, concepcion, victory, fine, van, man, batman, natal]
region_names: {saxony: DE, bavaria: DE, beieren: DE, westphalia: DE, thuringia: DE, rhineland: DE, tuscany: IT, toscane: IT,
               lombardy: IT, sicily: IT, piedmont: IT, sardinia: IT, catalonia: ES, andalusia: ES, normandy: FR, brittany: FR,
               provence: FR, burgundy: FR, alsace: FR, wallonia: BE, wallonie: BE, styria: AT, tyrol: AT, bohemia: CZ, moravia: CZ,
               java: ID, sumatra: ID, bali: ID, yorkshire: GB, cornwall: GB, friesland: NL}
shared: [both, all, beide, allebei, alle]  # "A and B, both in Delft"
not_setting: [from, uit, to, naar, of, van, with, met, by]  # before a place that is not where the text is set
country_names: {uk: GB, britain: GB, great britain: GB, england: GB, scotland: GB, wales: GB, northern ireland: GB, engeland: GB,
                schotland: GB, usa: US, u s: US, u s a: US, united states of america: US, america: US, holland: NL, korea: KR,
                czech republic: CZ, turkey: TR, flanders: BE, vlaanderen: BE, hong kong: HK, vatican: VA}
nationalities:
  AR: [argentine, argentinian]
  AT: [austrian, oostenrijks*, österreichisch*]
  AU: [australian, australisch*]
  BE: [belgian, belgisch*, flemish, vlaams*]
  BR: [brazilian, brasileir*]
  CA: [canadian]
  CH: [swiss, zwitsers*, schweizerisch*]
  CL: [chilean, chilen*]
  CN: [chinese]
  CO: [colombian]
  CZ: [czech]
  DE: [german, duits*, deutsche*, bavarian, bayerisch*]
  DK: [danish, deens*]
  EG: [egyptian]
  ES: [spanish, spaans*]
  FI: [finnish]
  FR: [french, franse]
  GB: [british, english, scottish, welsh, brits*, engels*]
  GR: [greek, grieks*]
  HU: [hungarian]
  ID: [indonesian, indonesisch*]
  IE: [irish]
  IN: [indian]
  IT: [italian, italiaans*]
  JP: [japanese, japans*]
  KR: [korean]
  MX: [mexican]
  MY: [malaysian]
  NL: [dutch, nederlands*]
  "NO": [norwegian, noors*]
  PE: [peruvian]
  PL: [polish, pools*]
  PT: [portuguese]
  RU: [russian, russisch*]
  SE: [swedish, zweeds*]
  SR: [surinamese, surinaams*]
  TH: [thai]
  TR: [turkish]
  TW: [taiwanese]
  US: [american, amerikaans*]
  VN: [vietnamese]
