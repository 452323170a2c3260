schema: brf
description: Annual reports of Swedish housing co-operatives, under K2 or K3
locale: sv_SE
period: fiscal_year_end
duplicates: [org_number, fiscal_year_end]

x-roles: &roles
  [ordförande, ordf, styrelseordförande, vice, ledamot, ledamöter, styrelseledamot, styrelseledamöter, suppleant,
   suppleanter, styrelsesuppleant, revisorssuppleant, revisorsuppleant, kassör, sekreterare, revisor, revisorer,
   internrevisor, föreningsrevisor, lekmannarevisor, förtroendevald, föreningsvald, ordinarie, extern, intern,
   auktoriserad, godkänd, huvudansvarig, ansvarig, sammankallande, valberedning, valberedningen, styrelse, styrelsen,
   föreningen, föreningens, stämman, namn, roll, uppdrag, vald, valda, till, av, som, har, vid, under, sida, avgått,
   hsb, brf, riksbyggen, riksförbund, bostadsrättsföreningen, årsredovisning, mandat, utsedd, firma, firman, org, nr,
   kpmg, pwc, ey, bdo, rsm, ernst, young, grant, thornton, deloitte, mazars, borevision, borev, "revision*",
   "*byrå*", "*revision", revisorerna, redovisning, audit, sweden, sverige, baker, tilly, öhrlings,
   pricewaterhousecoopers, moore, allegretto, crowe, osborne, azets, stockholm, göteborg, malmö]
x-deputies: &deputies
  ["{} [som|till|som ordinarie] [extern|intern] (suppleant*|revisor*suppleant*|ersättare)", "{} ... revisor*suppleant*",
   "(suppleant*|revisor*suppleant*|ersättare) [för *] [har varit|är|var|valdes|utsågs] [auktoriserad|godkänd] [revisor] {}"]
x-amount: &amount {type: money, currency: SEK}
x-cost: &cost {type: money, currency: SEK, sign: positive}
x-extra-amount: &extra {type: money, currency: SEK, minor: true, widen: false}
x-extra-cost: &extra_cost {type: money, currency: SEK, sign: positive, minor: true, widen: false}
x-helper: &helper {type: money, currency: SEK, internal: true, widen: false}
x-total-words: &total [Summa, "S:a", Totalt, Total, Totalsumma]
x-not-utilities: &not_utilities [revenue_note, accruals, principles, buildings_note, management]
x-not-balances: &not_balances
  ["amorter*", "ing*", nya, "omsatt*", "ursprung*", "ränt*", "lånenummer", "lånenr", nästa, "kortfristig*", "långfristig*",
   "varav", "förändring*", "beviljat"]

sections:
  management:
    headings: [Förvaltningsberättelse, Verksamheten, Allmänt om verksamheten, Verksamhetsberättelse, Styrelsens berättelse]
    until_next: true
  board:
    within: management
    headings: ["Styrelse[n]", "Styrelsens sammansättning ...", "Styrelsesammansättning", "Styrelse[n] [och|samt] (revisor*|funktionärer|övriga*) ...",
               "Styrelse[n] (under|efter|före|från|fr o m|har haft|har under året|har utgjorts|har bestått) ...", "Föreningens styrelse",
               "[Ordinarie] (ledamöter|styrelseledamöter)", "Styrelsesuppleant*", Funktionärer]
  auditors:
    within: management
    headings: ["[Ordinarie|Föreningens|Vald|Valda|Extern|Intern] revisor[er]", Revision, "Revisor[er] (och|samt) (valberedning|suppleant*|revisorssuppleant*)",
               "Revisor[er] har varit"]
  deputy_auditors: {within: auditors, headings: ["Suppleant*", Ersättare]}
  nomination: {within: management, headings: ["[Föreningens] valberedning[en]"]}
  overview: {within: management, headings: ["Flerårsöversikt ...", "Flerårsjämförelse ...", "Nyckeltal ...", "Ekonomisk (översikt|utveckling) ..."]}
  equity_changes: {within: management, headings: ["Förändring* [i|av] eget kapital ...", Eget kapital]}
  other_matters:
    within: management
    headings: ["Stämm*", "[Föregående|Ordinarie] föreningsstämm*", "Årsstämm*", "Sammanträden ...", "Firmateck*", "Förvaltning", "Avtal ...",
               "Väsentliga händelser ...", "Medlem*", "Teknisk status", "Fastighet*", "Föreningens fastighet*", "Föreningsfrågor", "Arvode*",
               "Underhåll*", "Ekonomi", "Årsavgift*", "Resultatdisposition", "Förslag till ...", "Revisor*suppleant*"]
  income_statement: {headings: ["Resultaträkning[ar|en] [för ...|# ...]", "Resultatrapport"], until_next: true}
  balance_sheet:
    headings: ["Balansräkning[ar|en] [forts*|per ...|# ...]", Balansrapport, Tillgångar, "Eget kapital [avsättningar] och skulder", Skulder och eget kapital]
    until_next: true
  cash_flow: {headings: ["Kassaflödesanalys[er] [# ...]", Finansieringsanalys], until_next: true}
  notes:
    headings: ["Not [nr] # ...", "Noter", "Noter (till|med|och|för) ...", "Tilläggsupplysningar ...", "Övriga noter", "Upplysningar till ...",
               "Bokslutskommentarer ..."]
    until_next: true
  principles:
    within: notes
    headings: ["[Not #] [Allmänna] (redovisnings|värderings)* [och värderings] principer ...", "[Not #] Redovisningsprinciper ..."]
    until_next: true
  revenue_note:
    within: notes
    headings: ["[Not #] [Föreningens|Övriga] (netto omsättning*|rörelseintäkter|rörelsens intäkter|förvaltningsintäkter) ...",
               "Not # [Föreningens|Övriga] (intäkter|årsavgift*|avgift*|hyr*) ...", "Årsavgifter och hyror"]
    until_next: true
  repairs:
    within: notes
    headings: ["[Not #] [Löpande|Planerat|Planerade|Periodiskt|Periodiska|Utfört|Större] (reparation*|underhåll|underhållskostnad*) ..."]
  utility_costs:
    within: notes
    headings: ["[Not #] (taxebundna|taxebestämda|förbrukningskostnader|mediakostnader|media|taxekostnader|energikostnader) ..."]
  operating_costs:
    within: notes
    headings: ["[Not #] [Övriga] (drift|drifts|driftkostnad*|driftskostnad*|fastighetskostnad*|rörelsekostnad*|fastighetsomkostnad*) ...",
               "Not # [Övriga] externa kostnader ...", "Not # (kostnader|rörelsens kostnader|föreningens kostnader) ..."]
    until_next: true
  buildings_note:
    within: notes
    headings: ["[Not #] (byggnad*|fastigheten|förvaltningsfastighet*|mark och byggnad*) ...", "Not # Materiella anläggningstillgångar ..."]
    until_next: true
  tax_values: {within: [buildings_note, notes], headings: ["[Not #] [Fastighetens] taxeringsvärde* ..."]}
  accruals:
    within: notes
    headings: ["[Not #] (upplupna|förutbetalda|interims*) ..."]
    until_next: true
  fund_note:
    within: notes
    headings: ["Not # [Avsättning till] (fond för yttre|yttre fond|yttre underhållsfond|underhållsfond|yttre reparationsfond) ..."]
    until_next: true
  loans_note:
    within: notes
    headings: ["[Not #] [Övriga] [långfristiga|kortfristiga] (skulder|skuld) till [kreditinstitut*] ...", "Not # [Långfristiga] (lån|fastighetslån|låneskuld*|banklån|inteckningslån) ...",
               "[Not #] Långfristiga skulder ...", "Not # Föreningens lån ...", "Lånespecifikation ..."]
    until_next: true
  collateral: {within: [buildings_note, loans_note, notes], headings: ["[Not #] Ställda (säkerheter|panter) ..."]}
  signatures: {headings: ["Underskrift*", "Styrelsens underskrifter", "(Min|Vår) revisionsberättelse ..."], until_next: true}
  audit_report: {headings: [Revisionsberättelse, Rapport om årsredovisningen], until_next: true}

fields:
  name:
    type: organization
    required: true
    description: The association's name
    pattern: '(?:(?i:HSB|Riksbyggens?|RB|SBC|SKB)(?::?s)?[ \n])?(?:Brf|BRF|BrF|Bostadsr[äa]ttsf[öo]rening(?:en)?|BOSTADSR[ÄA]TTSF[ÖO]RENING(?:EN)?)\.?[ \n](?!Org|ORG|[ÅA]rsredov|[ÅA]RSREDOV)[A-ZÅÄÖÉ][\wé-]*(?: (?:(?:och|i|på|vid|nr|&) )?(?!Org|ORG|Sida|[ÅA]rsredov|[ÅA]RSREDOV)(?:[A-ZÅÄÖÉ][\wé-]*|\d{1,3}(?![\d(-]| \()))*'
    ignore: [brf, bostadsrättsföreningen, bostadsrättsförening]
    any_value: true
    pick: commonest
    otherwise:
      - {phrases: "styrelsen för {}", pick: first}
  org_number:
    type: identifier
    required: true
    description: The organisation number
    pattern: '(?<![\d-])([278]\d{5}) ?[-–]? ?(\d{4})(?![\d-])'
    format: '\1-\2'
    any_value: true
    pick: commonest
  fiscal_year_end:
    type: date
    required: true
    description: The last day of the fiscal year
    phrases: ["(räkenskapsår*|verksamhetsår*|perioden) [den] (# # #|# *|# * #) [till|t o m|till och med] [den] {}"]
    not_sections: [notes, overview]
    not_near: [efter räkenskapsåret, föregående, speglar]
    pick: first
    otherwise:
      - {any_value: true, sections: [balance_sheet, income_statement], pick: largest, whole_cell: true}
      - {any_value: true, sections: [balance_sheet, income_statement], pick: largest, sure: false}
    derive: date(stated_year, 12, 31)
  fiscal_year_start:
    type: date
    required: true
    description: The first day of the fiscal year
    labels: ["Räkenskapsår[et]", "Verksamhetsår[et]"]
    phrases: ["(räkenskapsår*|verksamhetsår*) [den] {} [till|t o m|till och med] [den] #"]
    not_sections: [notes, overview]
    not_near: [efter räkenskapsåret, föregående]
    pick: first
    derive: shift(fiscal_year_end, -12, 1)
  stated_year:
    type: integer
    internal: true
    phrases: ["(räkenskapsåret|verksamhetsåret|årsredovisning [för] [år]) {}"]
    pick: commonest
    sure: false
    widen: false

  accounting_standard:
    type: choice
    minor: true
    widen: false
    choices:
      K2: [K2, "BFNAR 2016:10", "BFNAR 2009:1", "årsredovisning i mindre (företag|ekonomiska föreningar)"]
      K3: [K3, "BFNAR 2012:1", årsredovisning och koncernredovisning]
    any_value: true
    not_sections: [audit_report, management]
    pick: first
  valuation_principle:
    type: text
    minor: true
    widen: false
    phrases: ["tillgångar [avsättningar] och skulder [har] (värderats|upptagits|värderas) till {}",
              "anläggningstillgångar (redovisas|värderas|har värderats|tas upp) till {}"]
    pick: first
  depreciation_principle:
    type: choice
    minor: true
    widen: false
    choices:
      components: ["komponent*"]
      straight-line: ["linjär*", "rak avskrivning*"]
      progressive: ["progressiv*"]
    any_value: true
    sections: principles
    pick: first

  chairman:
    type: person-name
    description: The latest chair of the board
    expected: true
    not_words: *roles
    phrases: ["{} [ledamot|styrelseledamot|ordinarie] [och] (ordförande|ordf|styrelseordförande)"]
    not_phrases: ["vice ordf* {}", "{} ... (avgick|avgått|avgående|utträdde|fram till|t o m|tom) [den] #", "{} ... (avgick|avgått)"]
    sections: board
    pick: last
    otherwise:
      - {phrases: "(ordförande|ordf|styrelseordförande) [har varit|är|var] {}", pick: last}
      - {phrases: "{} (ordförande|ordf|styrelseordförande)", sections: management, pick: last}
      - {labels: [Ordförande, Styrelseordförande], pick: last}
      - {captions: [Ordförande, Styrelseordförande, Styrelsens ordförande], sections: anywhere, pick: last}
  board_members:
    type: rows
    minor: true
    widen: false
    not_near: [avgå, "mandat*", "firma*", "stämma*", "revisor*"]
    columns:
      name: {type: person-name, required: true, any_value: true, pick: first, not_words: *roles}
      role:
        type: choice
        any_value: true
        pick: last
        choices:
          chair: ["ordförande", ordf, styrelseordförande]
          vice-chair: ["vice ordf*", "v ordf*"]
          secretary: [sekreterare]
          treasurer: [kassör, ekonomiansvarig]
          member: ["ledamot", styrelseledamot, ledamöter]
          deputy: ["suppleant*", "styrelsesuppleant*"]
  auditor:
    type: person-name
    cardinality: many
    description: The auditors, elected lay auditors included; no firms and no deputies
    expected: true
    not_words: *roles
    not_phrases: *deputies
    any_value: true
    sections: auditors
    not_sections: deputy_auditors
    not_column: ["suppleant*", "revisor*suppleant*", ersättare]
    not_near: ["valbered*", sammankallande, "förvaltare*", vicevärd]
    otherwise:
      - phrases: ["revisor[er] (har varit|är|var|valdes|utsågs) {}", "huvudansvarig [revisor] {}", "{} som huvudansvarig*",
                  "{} [ordinarie|auktoriserad|godkänd|extern|intern] (revisor|internrevisor|föreningsrevisor)"]
        sections: management
      - captions: ["(Auktoriserad|Godkänd|Extern|Intern|Förtroendevald|Föreningsvald) revisor ...", Revisor, Internrevisor,
                   "Av ... (vald|utsedd) ...", "(BoRevision|BOREV) ..."]
        sections: [signatures, audit_report]
      - {any_value: true, sections: signatures, pick: last, sure: false}
      - {captions: ["Av HSB ... utsedd ...", "(Auktoriserad|Godkänd) revisor"], sections: [signatures, audit_report], also: true}
  audit_firm:
    type: organization
    minor: true
    widen: false
    pattern: '(?:KPMG|PwC|Öhrlings Pricewaterhouse[Cc]oopers|Ernst (?:&|och) Young|Grant Thornton(?: Sweden)?|BDO(?: [A-ZÅÄÖ]\w+)?|Deloitte|(?:Forvis )?Mazars|RSM(?: [A-ZÅÄÖ]\w+)?|Baker Tilly(?: [A-ZÅÄÖ]\w+)?|Bo[Rr]evision(?: i Sverige)?|(?:[A-ZÅÄÖ][\w&]+ ){1,2}(?:Revision\w*|Revisorer|Affärsbyrå|Audit))(?: AB| KB)?'
    any_value: true
    sections: auditors
    pick: first
    otherwise: [{any_value: true, sections: [signatures, audit_report], pick: last}]
  audit_opinion:
    type: choice
    minor: true
    widen: false
    choices:
      approved: ["tillstyrker [därför] att föreningsstämman fastställer"]
      qualified: [uttalande med reservation, med reservation]
      adverse: ["avstyrker", avvikande mening]
    any_value: true
    sections: audit_report
  nomination_committee:
    type: person-name
    cardinality: many
    minor: true
    widen: false
    not_words: *roles
    any_value: true
    sections: nomination
    otherwise: [{phrases: "valberedning* (har varit|består av|har bestått av) {}", sections: management}]

  property_designation:
    type: text
    description: The property's designation in the land register; several are joined by commas
    expected: true
    pattern: '(?<![\w-])(?!Fastighet|FASTIGHET|Brf|Totalt|Sida|Tomträtt|Kvarter|(?:Not|Noter|Se|Den|Per|Sedan|Från|Under|År)\b)[A-ZÅÄÖ][^\W\d]+(?:[ -][A-ZÅÄÖ][^\W\d]+){0,2}(?: nr)? \d{1,3}(?::\d{1,4})?(?![\d-]|[,.:/]\d| \d{3}\b| ?%| (?i:st|kvm|kr|jan|feb|mars?|apr|maj|jun[i]?|jul[i]?|aug|sept?|okt|nov|dec|\w+uari|april|augusti|\w+ber)\b)'
    labels: ["Fastighetsbeteckning[ar]", Fastighet, Beteckning, Fastigheter]
    sections: management
    combine: join
    otherwise:
      - phrases: ["(äger|innehar|förvärvade|förvaltar|disponerar|innehavare av|består av|köpte) ... (fastighet*|tomträtt*) [till] [fastighet*] [med] [beteckning*] {}",
                  "(fastighetsbeteckning*|beteckning*) [är] {}"]
        combine: join
      - {phrases: ["(fastighet*|tomträtt*|kvarteret) [till] {}"], pick: commonest, sure: false}
  property_address:
    type: text
    minor: true
    widen: false
    labels: ["[Fastighetens] adress[er]", "Gatuadress[er]"]
    phrases: ["(med|omfattar|omfattande|på|har) (adress*|gatuadress*) {}", "fastigheten* adress* är {}"]
    pick: first
  year_built:
    type: integer
    minor: true
    widen: false
    range: [1600, 2100]
    labels: ["Byggår", "Byggnadsår", "Nybyggnadsår ..."]
    phrases: ["(bebyggdes|byggdes|uppfördes|uppförda|uppförd|byggda|byggd|färdigställdes|byggår*|byggnadsår*) [är] [under] [år|åren] {}"]
    pick: first
  apartments:
    type: integer
    description: Dwellings held as bostadsrätt, without rentals
    expected: true
    range: [3, 2000]
    phrases: ["{} [st|stycken] [lägenheter|bostadslägenheter|bostäder|lgh] [som] [är] [upplåtna|upplåts|upplåtes] med bostadsrätt",
              "{} [st|stycken] (bostadsrätter|bostadsrättslägenheter|medlemslägenheter|bostadsrättsradhus)"]
    not_near: ["överlåt*", "såld*", "sålts", "överlåtits", "andrahand*", "bytt ägare"]
    pick: first
    otherwise:
      - {labels: ["Medlemslägenheter", "[Antal] bostadsrätter", "Antal bostadsrättslägenheter", "Lägenheter bostadsrätt"], pick: first}
      - phrases: ["{} [st|stycken] (lägenheter|bostadslägenheter|bostäder|radhus) ... (samtliga|alla) ... bostadsrätt*",
                  "antal[et] (bostadsrätter|bostadsrättslägenheter|medlemslägenheter) (är|var|uppgår till) {}"]
        pick: first
      - {phrases: ["(totalt|sammanlagt|består av|innehåller|med|har|omfattar|finns|upplåter|rymmer) {} [st|stycken] (lägenheter|bostadslägenheter|bostäder|radhus)",
                   "antal[et] (lägenheter|bostäder) (är|var|uppgår till) {}"], pick: first, sure: false}
      - {labels: ["Antal (lägenheter|bostäder)"], pick: first, sure: false}
      - {phrases: ["{} (st|stycken) # (rok|r o k|r k|rum [och|o] kök|rum)"], combine: sum, sure: false}
      - {labels: ["# (rok|r o k|r k|rum [och|o] (kök|kokvrå)|rum)"], not_column: ["*yta", "*area", kvm, m2], combine: sum, sure: false}
    derive: all_dwellings - rented_dwellings
  all_dwellings:
    type: integer
    internal: true
    widen: false
    phrases: ["(totalt|sammanlagt|består av|innehåller|med|har|omfattar) {} [st|stycken] (lägenheter|bostadslägenheter|bostäder)"]
    pick: first
  rented_dwellings:
    type: integer
    internal: true
    widen: false
    phrases: ["(varav|av dessa [är]) {} [st|stycken] [lägenheter] [är] [upplåtna|upplåts|uthyrda] [med|som] (hyresrätt*|hyreslägenhet*)"]
    pick: first
  living_area:
    type: number
    minor: true
    widen: false
    description: Square metres of dwellings
    labels: ["[Total] (boyta|boarea|bostadsyta|bostadsarea|lägenhetsyta)"]
    phrases: ["{} (kvm|m²|m2) utgör (boyta|lägenhetsyta|bostadsyta)", "bostadsrätter om totalt {}",
              "(boarean|boytan|bostadsytan) [BOA] (är|uppgår till) [ca] {}", "lägenheter upplåtna med bostadsrätt {}"]
    pick: first
  premises_area:
    type: number
    minor: true
    widen: false
    description: Square metres of commercial premises
    labels: ["[Total] (lokalyta|lokalarea)"]
    phrases: ["{} (kvm|m²|m2) utgör lokalyta", "lokal[er] om [totalt] {} (kvm|m²|m2)", "(lokalarean|lokalytan) ... {} (kvm|m²|m2)"]
    pick: first
  heating_type:
    type: choice
    minor: true
    widen: false
    choices:
      district: ["fjärrvärme*"]
      geothermal: ["bergvärme*", "jordvärme*"]
      electric: ["direktverkande el", "elvärme"]
      fuel: ["oljepanna", "pellets*", "gaspanna"]
    phrases: ["(uppvärmning*|uppvärms|värms|värmeförsörjning*) ... {}"]
    pick: first
    otherwise: [{any_value: true, sections: anywhere, not_sections: audit_report, pick: commonest}]
  energy_class:
    type: identifier
    minor: true
    widen: false
    pattern: '\b[A-G]\b'
    phrases: ["energiklass* [är] {}"]
    pick: first
  energy_cost_per_sqm:
    <<: *extra_cost
    scaled: false
    labels: ["Energikostnad* ..."]
    sections: overview
  fee_per_sqm:
    <<: *extra_cost
    scaled: false
    range: [100, 2500]
    labels: ["[Genomsnittlig] (årsavgift*|avgift) [kr] [per] (kvm|m²|m2|kvadratmeter) ...", "Årsavgifter kr kvm"]
    sections: overview
    pick: first
  fee_change:
    type: percent
    minor: true
    widen: false
    description: The latest rise in the annual fee that the report names
    phrases: ["(årsavgift*|avgift*) ... (höjdes|höjs|höjts|höjas|höjt) [med] {}", "(höja|höjer|höjde|höjt) (årsavgift*|avgift*) ... med {}",
              "(avgiftshöjning*|höjning av årsavgift*|höjning av avgift*) ... (om|på|med) {}", "{} höjning av (årsavgift*|avgift*)"]
    pick: last

  revenue:
    <<: *amount
    required: true
    description: Total operating income
    labels: ["(Summa|S:a|Totala|Totalt) (rörelseintäkter|rörelsens intäkter|intäkter) [lagerförändring*] [m m]"]
    otherwise:
      - labels: ["(Summa|S:a) (nettoomsättning|omsättning)"]
      - totals: ["Rörelseintäkter ...", Rörelsens intäkter, Intäkter]
      - {labels: [Nettoomsättning, Övriga rörelseintäkter, Övriga intäkter], combine: sum}
  operating_costs:
    <<: *extra_cost
    labels: ["(Summa|S:a|Totala) (rörelsekostnader|rörelsens kostnader|kostnader)"]
    otherwise: [{totals: [Rörelsekostnader, Rörelsens kostnader, Kostnader]}]
  net_sales: {<<: *helper, labels: [Nettoomsättning]}
  operating_result: {<<: *helper, labels: [Rörelseresultat, Resultat före finansiella poster]}
  net_result:
    <<: *amount
    required: true
    description: The result for the year
    labels: ["Årets (resultat|vinst|förlust|överskott|underskott)", Redovisat resultat]
    otherwise:
      - labels: ["Resultat efter (finansiella|fin) poster", Resultat före skatt]
  result_in_equity: {<<: *helper, labels: ["Årets (resultat|vinst|förlust)"], sections: balance_sheet}
  interest_costs:
    <<: *cost
    description: Interest costs in the income statement
    labels: ["[Övriga] räntekostnad* ...", "Låneräntor", "Räntor [på] (lån|fastighetslån)"]
    combine: sum
    otherwise:
      - labels: ["[Övriga] finansiella kostnader"]
  interest_income: {<<: *extra, labels: ["[Övriga] ränteintäkter ..."], combine: sum}
  depreciation:
    <<: *cost
    expected: true
    description: Depreciation in the income statement
    labels: ["(Summa|S:a) avskrivningar"]
    otherwise:
      - {labels: ["[Årets|Planenliga|Planenlig] avskrivning* ...", "Av och nedskrivning* ..."], combine: sum}
      - totals: ["Avskrivningar ..."]

  annual_fees:
    <<: *cost
    expected: true
    description: Annual fees for dwellings and premises, without separate charges for heating, electricity or broadband
    labels: ["Årsavgift* ...", "(Avgifter|Avgift|Månadsavgifter|Medlemsavgifter) [från] (bostäder|bostadsrätt*|lägenheter|medlemmar|lokaler) ...",
             Månadsavgifter]
    not_near: ["värme*", "uppvärmning*", "*vatten*", el, "elavgift*", "bredband*", "internet*", tv, it, "kabel*", "garage*", "parkering*",
               "p plats*", "balkong*", "förråd*", "bortfall", "rabatt*", "kvm", "andel av", "förbrukning*", "och hyror", "hyresintäkter", "inre fond"]
    sections: revenue_note
    combine: sum
    otherwise:
      - {labels: ["Årsavgift* ...", Avgifter, Medlemsavgifter], sections: income_statement, combine: sum}
      - {labels: ["Avgift[er] ...", "Medlemsavgift* ...", Bostäder], not_near: ["andrahand*", "överlåt*", "pant*"], pick: largest, sure: false}
  revenue_breakdown:
    type: rows
    minor: true
    widen: false
    sections: revenue_note
    not_near: *total
    columns: &items
      item: {type: text, required: true, any_value: true}
      amount: {type: money, currency: SEK, required: true, any_value: true}
  operating_cost_breakdown:
    type: rows
    minor: true
    widen: false
    sections: [operating_costs, utility_costs, repairs]
    not_near: *total
    columns:
      <<: *items
      amount: {type: money, currency: SEK, sign: positive, required: true, any_value: true}
  electricity:
    <<: *cost
    expected: true
    description: The cost of electricity
    range: [2000, 5000000]
    labels: &electricity [El, "Fastighetsel", "Elkostnad[er]", "Elavgift[er]", Elektricitet, "El (fastighet|belysning|drift|gemensam*|inkl ...)", Elförbrukning,
                          "Elavgifter för drivkraft och belysning", "Kostnad[er] för el", Elström]
    not_sections: *not_utilities
    otherwise:
      - {labels: *electricity, sections: [operating_costs, income_statement]}
      - {labels: *electricity, sections: notes, not_sections: repairs}
      - {labels: *electricity, sections: repairs, pick: largest, sure: false}
  heating:
    <<: *cost
    expected: true
    description: The cost of heating
    range: [10000, 15000000]
    labels: &heating ["Uppvärmning[skostnad|skostnader]", Värme, Fjärrvärme, "Värmekostnad[er]", "Fjärrvärmekostnad[er]", "Uppvärmning (fjärrvärme|och varmvatten)",
                      "Värme (fjärrvärme|och varmvatten)", "Bränsle[kostnader]"]
    not_sections: *not_utilities
    otherwise:
      - {labels: *heating, sections: [operating_costs, income_statement]}
      - {labels: *heating, sections: notes, not_sections: repairs}
      - {labels: *heating, sections: repairs, pick: largest, sure: false}
  water:
    <<: *cost
    expected: true
    description: The cost of water and sewerage
    range: [3000, 5000000]
    labels: &water [Vatten, "Vatten [och|o] avlopp[savgifter|skostnader]", VA, "Vattenkostnad[er]", "Vattenavgift[er]", "VA (avgifter|kostnader)", Vattenförbrukning]
    not_sections: *not_utilities
    otherwise:
      - {labels: *water, sections: [operating_costs, income_statement]}
      - {labels: *water, sections: notes, not_sections: repairs}
      - {labels: *water, sections: repairs, pick: largest, sure: false}

  total_assets:
    <<: *amount
    required: true
    description: The balance sheet's total
    labels: ["(Summa|S:a|Totala|Totalt) tillgångar", Tillgångar totalt]
    otherwise: [{labels: &equity_and_liabilities ["(Summa|S:a|Totalt) (eget kapital [avsättningar] och skulder|skulder och eget kapital|eget kapital o skulder)"]}]
  cash:
    <<: *amount
    widen: false
    description: Cash and bank, without the manager's client account
    labels: ["(Summa|S:a) (kassa [och|o] bank|likvida medel)"]
    otherwise:
      - labels: ["Kassa [och|o] bank ...", Likvida medel]
      - totals: ["Kassa [och|o] bank"]
      - {labels: [Bank, "Bankmedel", "Banktillgodohavande*", Kassa, Plusgiro, "Bankkonto*"], combine: sum, sure: false}
  equity:
    <<: *amount
    required: true
    description: Total equity
    labels: ["(Summa|S:a|Totalt) eget kapital", Eget kapital totalt]
    otherwise: [{labels: [Eget kapital], sure: false}]
    derive: total_assets - sum(long_term_liabilities, provisions, 0) - short_term_liabilities
  provisions: {<<: *helper, labels: ["(Summa|S:a) avsättningar"], otherwise: [{totals: [Avsättningar]}]}
  long_term_liabilities:
    <<: *amount
    widen: false
    description: Total long-term liabilities
    labels: ["(Summa|S:a|Totalt|Totala) långfristiga skulder"]
    otherwise:
      - totals: [Långfristiga skulder]
      - labels: [Långfristiga skulder]
      - {labels: ["[Övriga] [långfristiga] (skuld|skulder) ...", "(Fastighetslån|Lån|Banklån|Inteckningslån) ..."], under: Långfristiga skulder, combine: sum}
  short_term_liabilities:
    <<: *amount
    expected: true
    description: Total current liabilities
    labels: ["(Summa|S:a|Totalt|Totala) kortfristiga skulder"]
    otherwise:
      - totals: [Kortfristiga skulder]
      - labels: [Kortfristiga skulder]
  bank_debt:
    <<: *helper
    labels: &bank_debt ["[Övriga] [långfristiga|kortfristiga|kortfristig|långfristig] [del av] [långfristiga|långfristig] (skuld|skulder) [till] (kreditinstitut|kreditinst) ...",
                        "[Kortfristig del av|Kortfristig del] (fastighetslån|banklån|inteckningslån|låneskuld*) ...",
                        "Kortfristig del av (långfristig*|lån) ...", "(Nästa|Kommande) års amortering* ...", "Lån", "Lån (med|som|hos) ..."]
    sections: balance_sheet
    combine: sum
  operating_cash_flow: {<<: *extra, labels: ["Kassaflöde från [den] löpande verksamhet[en]"], pick: last}
  net_cash_flow: {<<: *extra, labels: [Årets kassaflöde, "Årets förändring av likvida medel"]}
  closing_liquid_funds: {<<: *extra, labels: ["Likvida medel ... årets (slut|utgång)"], pick: last}

  buildings_book_value:
    <<: *amount
    expected: true
    description: Buildings and land, in the balance sheet
    labels: ["(Byggnad|Byggnader) [ombyggnad*|förbättringar] (och|o|samt) (mark|tomträtt) ...", "Byggnad[er] mark", "Mark och byggnad[er]", "Förvaltningsfastighet[er]", "Fastighet[en|er]"]
    sections: balance_sheet
    otherwise:
      - {labels: ["Byggnad[er]", Mark, "Byggnad[er] och ombyggnad*"], combine: sum}
  buildings_acquisition_value:
    <<: *extra
    labels: ["(Utgående|Summa) [ackumulerat|ackumulerade|ack] anskaffningsvärde* ..."]
    pick: first
    otherwise: [{totals: ["[Ackumulerade|Ackumulerat] anskaffningsvärde* ..."], pick: first}]
  buildings_accumulated_depreciation:
    <<: *extra_cost
    labels: ["(Utgående|Summa) [ackumulerad|ackumulerade|ack] avskrivning* ..."]
    pick: first
    otherwise: [{totals: ["[Ackumulerade|Ackumulerad] avskrivning* ..."], pick: first}]
  buildings_note_value:
    <<: *helper
    labels: ["(Utgående|Planenligt) (restvärde|redovisat värde|bokfört värde) ...", "(Redovisat|Bokfört) värde [vid årets slut]", "Restvärde enligt plan vid årets slut"]
    sections: buildings_note
    pick: first
  land_value:
    <<: *extra
    labels: ["I ... restvärde* ... ingår mark [med]", "(Utgående|Bokfört|Redovisat) värde mark", "[Ingående] anskaffningsvärde mark", "Varav mark"]
    sections: buildings_note
    pick: first
    otherwise: [{labels: [Mark], sections: balance_sheet}, {labels: [Mark], not_sections: tax_values, pick: first}]
  tax_value:
    <<: *amount
    widen: false
    expected: true
    description: The property's total assessed value
    labels: ["(Summa|S:a|Totalt|Totala) taxeringsvärde*", "Taxeringsvärde* (totalt|summa|byggnad* och mark)"]
    sections: notes
    otherwise:
      - {labels: *total, sections: tax_values, pick: first}
      - {totals: ["[Fastighetens] taxeringsvärde* ..."], pick: first}
      - {labels: ["Taxeringsvärde* [för] (byggnad*|mark) ..."], combine: sum, fewest: 2}
      - {labels: ["[Fastighetens|Fastigheternas] taxeringsvärde[t|n] [för ... fastighet*]"], sections: [notes, management], not_sections: overview, pick: first}
      - {phrases: ["taxeringsvärde* ... (uppgår till|uppgick till|är|var|om|på) [totalt] {} (kr|kronor|varav|och)", "taxeringsvärde* ... (uppgår till|uppgick till) {}"], sections: anywhere, pick: largest, sure: false}
      - {labels: [Taxeringsvärde], sections: overview, sure: false}
  receivables:
    <<: *extra
    labels: ["(Summa|S:a) kortfristiga fordringar"]
    otherwise: [{totals: [Kortfristiga fordringar]}]
  maintenance_fund:
    <<: *amount
    widen: false
    description: The closing balance of the fund for outer maintenance
    labels: &fund ["[Föreningens] fond [för] yttre (underhåll|reparation*)", "Yttre (fond|underhållsfond|reparationsfond|rep fond)", "Underhållsfond[en]",
                   "Fond för [framtida] (fastighetsunderhåll|underhåll)", "Reparationsfond", "Föreningens (underhållsfond|reparationsfond)"]
    sections: balance_sheet
    otherwise:
      - {labels: ["[Belopp] vid årets (slut|utgång)", "Utgående (saldo|balans)"], sections: fund_note}
      - {labels: *fund, sections: [equity_changes, overview], sure: false}

  loans:
    type: rows
    description: Every loan with a closing balance above 0
    widen: false
    sections: loans_note
    keep: amount > 0
    not_near: [*total, varav, "kortfristig*", "långfristig*", "genomsnitt*", "om fem år", "om 5 år", "nästa års", avgår]
    otherwise: [{sections: [notes, management], column: [ränta, räntesats, "ränteändr*", "villkors*", långivare, kreditgivare]}]
    columns:
      lender:
        type: organization
        required: true
        any_value: true
        pick: first
        pattern: '(?<![\w-])(?:(?i:(?:Svenska )?Handelsbanken|Stadshypotek|Swedbank|Nordea|SEB|SBAB|SHB|Danske|Länsförsäkringar|Landshypotek|Skandia\w*|Ålandsbanken|Ikano|Nykredit|DNB|Spintab|Ekobanken|JAK|Sparbanken(?: [A-ZÅÄÖ][^\W\d]+)?|\w+ Sparbank)(?: (?i:hypotek|bank|bolån|finans|AB))*(?![^\W\d])|(?<![^\n])[A-ZÅÄÖ][^\W\d]+(?: [^\W\d]+){0,2}(?=[^\n]*\t[^\n]*\d[,.]\d+ ?%?\t[^\n]*\d{3} \d{3}))'
      number:
        type: identifier
        pattern: '(?<![\w-])(?!(?:19|20)\d\d-\d\d-\d\d)\d[\d-]{6,}(?![\w-])|(?<![\w-])\d{4} \d\d \d{5}\b'
        labels: [Lånenummer, "Lån* nr", Nummer, Långivare, "Kreditinstitut", Kreditgivare, Låneinstitut]
        otherwise: [{phrases: "* {}", pick: first}]
      amount:
        type: money
        currency: SEK
        sign: positive
        required: true
        labels: ["Utg* [skuld]", "Aktuell skuld", Restskuld]
        not_column: *not_balances
        otherwise:
          - labels: ["skuld*", "belopp", "lånebelopp", "kapitalskuld", "saldo", "låneskuld", "kapitalbelopp"]
          - {any_value: true, dated: true}
          - {any_value: true, pick: largest, sure: false}
      interest_rate:
        type: percent
        labels: [Ränta, Räntesats, Låneränta]
        otherwise: [{any_value: true, pick: first}]
      reset_date:
        type: date
        labels: ["villkors*", "ränteändr*", "ändrings*", "konv*", "bundet", "bunden", "förfall*", "slutförfall*", "omsätt*", "bindning*", "löptid"]
        pick: first
        otherwise: [{any_value: true, pick: first}]
      rate_type:
        type: choice
        any_value: true
        pick: first
        choices: {variable: ["rörlig*", "3 mån*", "90 dag*", "stibor*"], fixed: [bunden, bundet, fast]}
      amortisation_free:
        type: boolean
        any_value: true
        pick: first
        choices: {"true": ["amorteringsfri*"]}
      next_amortisation:
        type: money
        currency: SEK
        sign: positive
        labels: ["nästa års amort*", "amort* nästa år", "amorteras inom"]
  total_loans:
    <<: *cost
    widen: false
    description: All loans from credit institutions, long- and short-term
    labels: ["(Summa|S:a|Totalt|Totala) [skuld*] [till] [kreditinstitut|lån|fastighetslån|låneskuld*]", Inteckningslån]
    not_column: *not_balances
    sections: loans_note
    pick: first
    otherwise:
      - {labels: *bank_debt, sections: balance_sheet, combine: sum}
      - {totals: ["..."], pick: first}
    derive: sum(loans.amount)
  average_interest_rate:
    type: percent
    minor: true
    widen: false
    labels: ["Genomsnittlig (skuldränta|ränta|låneränta) ...", "Genomsnittsränta* ...", "Snittränta* ..."]
    pick: last
    derive: round(weighted_mean(loans.interest_rate, loans.amount), 4)
  collateral:
    <<: *extra
    description: Mortgage deeds pledged
    labels: ["[Uttagna] (fastighetsinteckning*|pantbrev*|inteckning*) ..."]
    sections: [notes, balance_sheet]
    pick: first

specialists:
  identity:
    fields: [name, org_number]
    task: Find the association's own name and organisation number.
    terms: [Bostadsrättsföreningen, Brf, Org.nr]
    avoid: [A manager's, auditor's or seller's organisation number, A neighbouring association's name]
    examples: ["'Brf Exemplet, org.nr 769600-0001' gives both fields."]
  fiscal_year:
    fields: [fiscal_year_start, fiscal_year_end, stated_year]
    task: Find the period that the report covers.
    terms: [räkenskapsår, verksamhetsår]
    avoid: [Assuming the calendar year when the year is broken, The comparison year's dates]
    examples: ["'räkenskapsåret 1 juli 2022 - 30 juni 2023' gives 2022-07-01 and 2023-06-30."]
  principles:
    fields: [accounting_standard, valuation_principle, depreciation_principle]
    task: Find the accounting standard and the principles of valuation and depreciation.
    terms: [BFNAR, K2, K3, anskaffningsvärde, komponentavskrivning]
    avoid: ["BFNAR 2023:1 and 2003:4, which apply under both standards", A planned change of standard]
    examples: ["'BFNAR 2016:10' gives K2."]
  chairman:
    fields: chairman
    task: Find the latest chair of the board.
    terms: [ordförande]
    avoid: [The vice chair, An outgoing chair, The chair of the general meeting]
    examples: ["Of two chairs with dates, the one with no end date is the answer."]
  board:
    fields: board_members
    sections: board
    task: List the board's members with their roles.
    terms: [ledamot, suppleant, kassör, sekreterare]
    avoid: [Auditors and the nomination committee, The list of those whose term is ending]
    examples: ["A name followed by 'Suppleant' gives the role deputy."]
  auditors:
    fields: [auditor, audit_firm, audit_opinion]
    task: Find the auditors, their firm and their opinion.
    terms: [revisor, revisionsberättelse, tillstyrker]
    avoid: [Deputies, A firm in place of a person]
    examples: ["'Exempel Revision AB med N.N. som huvudansvarig' gives the person N.N. and the firm."]
  nomination:
    fields: nomination_committee
    task: List the members of the nomination committee.
    terms: [valberedning, sammankallande]
    avoid: [The board's members]
    examples: ["'Valberedning saknas' gives no names."]
  property:
    fields: [property_designation, property_address, year_built]
    sections: management
    task: Find the property's designation, its address and the year in which it was built.
    terms: [fastighetsbeteckning, tomträtt, bebyggdes]
    avoid: [A joint facility (GA) or a neighbour's property, Värdeår in place of the year built]
    examples: ["'äger fastigheterna Exemplet 1 och Exemplet 2' gives 'Exemplet 1, Exemplet 2'."]
  apartments:
    fields: [apartments, living_area, premises_area, all_dwellings, rented_dwellings]
    sections: management
    task: Count the dwellings held as bostadsrätt, and find the areas.
    terms: [lägenheter, bostadsrätter, boyta, lokalyta]
    avoid: [Rented dwellings, The number of transfers in the year]
    examples: ["'40 lägenheter, varav 3 hyresrätter' gives 37."]
  energy:
    fields: [heating_type, energy_class, energy_cost_per_sqm]
    sections: management
    task: Find how the buildings are heated, their energy class and the energy cost for each square metre.
    terms: [fjärrvärme, bergvärme, energiklass, energikostnad]
    avoid: [Scaling a figure for each square metre by the table's tkr]
    examples: ["'Uppvärmning sker via fjärrvärme' gives district."]
  fees:
    fields: [fee_per_sqm, fee_change]
    sections: management
    task: Find the fee level and the latest decided rise.
    terms: [årsavgift per kvm, avgiftshöjning]
    avoid: [A rise in rents or parking charges, The fees' share of all income]
    examples: ["'avgifterna höjs med 5 %' gives 0.05."]
  income_statement:
    fields: [revenue, operating_costs, net_result, net_sales, operating_result, result_in_equity]
    sections: income_statement
    task: Read the totals of the income statement for the report's own year.
    terms: [summa rörelseintäkter, summa rörelsekostnader, årets resultat]
    avoid: [Nettoomsättning where there is other income too, The multi-year overview, Resultat efter fondförändring]
    examples: ["A total with no label under 'Rörelseintäkter' is the revenue."]
  financial_items:
    fields: [interest_costs, interest_income, depreciation]
    sections: income_statement
    task: Read interest and depreciation from the income statement, costs as positive amounts.
    terms: [räntekostnader, ränteintäkter, avskrivningar]
    avoid: [The net of the financial items, Accumulated depreciation]
    examples: ["'Räntekostnader -120 000' gives 120000."]
  annual_fees:
    fields: annual_fees
    task: Add up the annual fees for dwellings and premises.
    terms: [årsavgifter]
    avoid: [Rents, "Charges for heating, electricity or broadband"]
    examples: ["Rows for 'Årsavgifter bostäder' and 'Årsavgifter lokaler' are summed."]
  revenue_breakdown:
    fields: revenue_breakdown
    task: List the rows of the notes on income.
    terms: [nettoomsättning, övriga rörelseintäkter]
    avoid: [Subtotals]
    examples: ["'Hyresbortfall -500' is a row with a negative amount."]
  operating_cost_breakdown:
    fields: operating_cost_breakdown
    task: List the rows of the notes on operating costs.
    terms: [driftskostnader, taxebundna kostnader, reparationer]
    avoid: [Subtotals, Accrued costs]
    examples: ["'Städning -40 000' gives the amount 40000."]
  utilities:
    fields: [electricity, heating, water]
    sections: utility_costs
    task: Find the year's costs of electricity, heating and water.
    terms: [el, uppvärmning, vatten, taxebundna kostnader]
    avoid: ["Income, repair and accrual rows of the same name", Going by the note's number]
    examples: ["'El' under 'Nettoomsättning' is income, and no answer."]
  assets:
    fields: [total_assets, cash]
    sections: balance_sheet
    task: Read total assets, and cash and bank.
    terms: [summa tillgångar, kassa och bank]
    avoid: [The manager's client account under receivables, Likvida medel in the cash flow statement]
    examples: ["With no row for 'Kassa och bank' there is no cash figure."]
  equity_and_liabilities:
    fields: [equity, long_term_liabilities, short_term_liabilities, provisions, bank_debt]
    sections: balance_sheet
    task: Read equity and the two kinds of liabilities.
    terms: [summa eget kapital, långfristiga skulder, kortfristiga skulder]
    avoid: [Restricted equity alone, The table of changes in equity]
    examples: ["Negative equity keeps its sign."]
  cash_flow:
    fields: [operating_cash_flow, net_cash_flow, closing_liquid_funds]
    sections: cash_flow
    task: Read the cash flow statement.
    terms: [kassaflöde, likvida medel]
    avoid: [The cash flow before changes in working capital]
    examples: ["'Årets kassaflöde -50 000' gives -50000."]
  buildings:
    fields: [buildings_acquisition_value, buildings_accumulated_depreciation, buildings_book_value, buildings_note_value]
    sections: buildings_note
    task: Read the buildings' acquisition value, accumulated depreciation and book value.
    terms: [anskaffningsvärde, ackumulerade avskrivningar, byggnader och mark]
    avoid: [Opening balances, The note on equipment]
    examples: ["Separate rows for 'Byggnader' and 'Mark' are summed for the book value."]
  land_and_tax:
    fields: [land_value, tax_value]
    task: Find the land's book value and the property's total assessed value.
    terms: [mark, taxeringsvärde]
    avoid: [The assessed value of the buildings or the land alone, Counting its split by use a second time]
    examples: ["Assessed values for buildings and for land are summed where no total is printed."]
  receivables:
    fields: receivables
    sections: balance_sheet
    task: Read the total of current receivables.
    terms: [kortfristiga fordringar]
    avoid: [Total current assets]
    examples: ["'Summa kortfristiga fordringar' is the answer."]
  maintenance_fund:
    fields: maintenance_fund
    task: Read the closing balance of the fund for outer maintenance.
    terms: [fond för yttre underhåll, underhållsfond]
    avoid: [Fond för inre underhåll, The year's proposed transfer]
    examples: ["The balance sheet's row wins over the table of changes in equity."]
  loans:
    fields: loans
    task: List every loan that has a closing balance.
    terms: [långivare, räntesats, villkorsändringsdag, skuld]
    avoid: [Repaid loans, A table that is printed twice, A loan's number or its opening debt in place of its balance]
    examples: ["Two loans with the same lender, rate and balance are both real."]
  loan_totals:
    fields: [total_loans, average_interest_rate, collateral]
    task: Find the total of the loans, their average rate and the collateral.
    terms: [skulder till kreditinstitut, genomsnittlig ränta, fastighetsinteckningar]
    avoid: [The long-term part alone, The debt forecast for five years ahead]
    examples: ["Long- and short-term debt to credit institutions are summed where no total is printed."]

checks:
  - name: balance
    holds: near(total_assets, equity + short_term_liabilities + sum(long_term_liabilities, provisions, 0), 3 * rounding)
    message: Assets differ from equity plus liabilities
    confirms: true
  - name: result-agrees
    holds: near(net_result, result_in_equity, rounding)
    message: The income statement and the balance sheet give different results
    confirms: true
  - name: income-adds-up
    holds: near(revenue - operating_costs, operating_result, 3 * rounding)
    message: Revenue less costs differs from the operating result
    level: warning
    confirms: true
  - name: loans-add-up
    holds: near(sum(loans.amount), total_loans, (count(loans) + 2) * rounding)
    message: The loans do not add up to their total
    confirms: true
  - name: loans-agree-with-balance-sheet
    holds: near(total_loans, bank_debt, 3 * rounding)
    message: The loans differ from the balance sheet's debt to credit institutions
    level: warning
    confirms: true
  - name: loans-within-liabilities
    holds: total_loans <= sum(long_term_liabilities, short_term_liabilities) + 2 * rounding
    message: The loans exceed all liabilities
  - name: revenue-adds-up
    holds: >-
      near(sum(revenue_breakdown.amount), revenue, (count(revenue_breakdown) + 1) * rounding)
      or near(sum(revenue_breakdown.amount), net_sales, (count(revenue_breakdown) + 1) * rounding)
    message: The rows of income add up neither to the revenue nor to net sales
    level: warning
  - name: cost-rows-within-total
    holds: sum(operating_cost_breakdown.amount) <= operating_costs + count(operating_cost_breakdown) * rounding
    message: The rows of operating costs add up to more than their total
    level: warning
  - name: costs-within-total
    holds: sum(electricity, heating, water) <= operating_costs
    message: The utilities exceed all operating costs
  - name: fees-within-revenue
    holds: annual_fees <= revenue * 1.1
    message: The annual fees exceed the revenue
  - name: building-note-agrees
    holds: >-
      near(buildings_note_value, buildings_book_value, 2 * rounding)
      or near(buildings_note_value + sum(land_value, 0), buildings_book_value, 2 * rounding)
    message: The building note differs from the balance sheet
    level: warning
    confirms: true
  - name: interest-on-loans
    holds: total_loans == 0 or present(interest_costs)
    message: There are loans, but no interest costs were found
  - {name: org-number, holds: "valid('se.orgnr', org_number)", message: The organisation number's check digit is wrong}
  - {name: fiscal-year, holds: "0 < days(fiscal_year_start, fiscal_year_end) < 552", message: A fiscal year lasts at most 18 months}
  - {name: interest-rate, holds: max(loans.interest_rate) <= 0.2, message: An interest rate is above 20 %}
  - {name: all-utilities, holds: "count(electricity, heating, water) in [0, 3]", level: warning, message: Only some of the utilities were found}
  - name: book-value
    holds: buildings_book_value <= buildings_acquisition_value + sum(land_value, 0)
    level: warning
    message: The book value is above the acquisition value
  - {name: few-auditors, holds: count(auditor) <= 3, message: "More than three auditors are listed, so some may be other people"}
  - {name: chairman-name, holds: words(chairman) > 1, level: warning, message: The chairman has only one name}
