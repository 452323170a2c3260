# Dutch. en.yaml explains the keys.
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

legal_forms: [nv, n v, bv, b v]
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
