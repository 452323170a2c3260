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
# Codes that mark an amount in any case of letters. Others, such as ALL and TOP, are also words.
currency_codes: [AUD, BRL, CAD, CHF, CNY, CZK, DKK, EUR, GBP, HKD, HUF, INR, ISK, JPY, KRW, MXN, MYR, NOK, NZD, PLN,
                 SEK, SGD, THB, USD, ZAR]
scales:
  1000: [kkr, ksek, tsek, knok, tnok, tdkk, keur, teur, kusd, "£000", "£'000", "£’000", "$000", "$'000", "€000", "€'000"]
  1000000: [msek, mnok, meur, musd, "£m", "$m", "€m"]
scale_letters: {k: 1000, m: 1000000}
whole_units: [kr, sek]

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
