# Signs, codes and shapes that belong to no one language. en.yaml explains the keys.
"yes": [☒, ☑, ✓, ✔]
"no": [☐]
name_links: ["&"]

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
  zł: [PLN]
  Kč: [CZK]
  A$: [AUD]
  AU$: [AUD]
  C$: [CAD]
  CA$: [CAD]
  HK$: [HKD]
  NT$: [TWD]
  NZ$: [NZD]
  S$: [SGD]
  ₩: [KRW]
  ₪: [ILS]
  ₫: [VND]
  ₱: [PHP]
  ₴: [UAH]
  ₺: [TRY]
  ₽: [RUB]
  ฿: [THB]
minor_units:
  ¢: [USD, CAD, AUD, NZD, SGD, HKD, MXN, EUR]
# Codes that mark an amount in any case of letters. Others, such as ALL and TOP, are also words.
currency_codes: [AUD, BRL, CAD, CHF, CNY, CZK, DKK, EUR, GBP, HKD, HUF, INR, ISK, JPY, KRW, MXN, MYR, NOK, NZD, PLN,
                 SEK, SGD, THB, USD, ZAR, AED, BGN, CLP, EGP, IDR, ILS, NGN, PKR, QAR, SAR, TWD, UAH, VND]
scales:
  1000: ["×10³", kkr, ksek, tsek, knok, tnok, tdkk, keur, teur, kusd, "£000", "£'000", "£’000", "$000", "$'000", "€000", "€'000"]
  1000000000: ["×10⁹"]
  1000000: ["×10⁶", msek, mnok, meur, musd, "£m", "$m", "€m"]
scale_letters: {k: 1000, m: 1000000}
whole_units: [kr, sek]
# Countries that print their code before a VAT number, so that it counts also where it stands apart.
vat_prefixes: [AT, BE, BG, CH, CY, CZ, DE, DK, EE, ES, FI, FR, GB, GR, HR, HU, IE, IT, LT, LU, LV, MT, NL, "NO", PL, PT, RO,
               SE, SI, SK]

address:
  postcodes:  # by country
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

country_patterns:  # postcodes and dialling codes that only one country writes
  US: '\b(?:A[LKZR]|C[AOT]|DC|FL|GA|HI|I[DLNA]|K[SY]|LA|M[EDAINSOT]|N[EVHJMYCD]|O[HKR]|PA|RI|S[CD]|T[NX]|UT|V[TA]|W[AVIY]),? \d{5}(?:-\d{4})?(?=[,\t\n]|$| US)'
  GB: '\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|\+44 ?\(?\d'
  CA: '\b[A-Z]\d[A-Z] \d[A-Z]\d\b'
  AU: '\b(?:NSW|VIC|QLD|TAS|ACT),? \d{4}\b|\+61 ?\(?\d'
  IN: '₹|\+91[ -]?\d'
  SE: '\+46 ?\(?\d'
  DK: '\+45 ?\d'
  "NO": '\+47 ?\d'
