locale: sv_SE
form: json
fields:
  company_name: {type: organization, description: Current name, value: Fjällbäck Solteknik AB, also: {legal_name: '', foretagsnamn: ''}}
  registration_number: {type: identifier, description: (organisationsnummer), value: 559999-4172, also: {company_id: '', organisationsnummer: ''}}
  registered_on: {type: date, description: When the company was registered, value: '2016-04-11', also: {incorporation_date: '', registreringsdatum: ''}}
  visiting_city: {type: text, description: Town of the visiting address, value: Östersund, also: {office_town: where one can visit it, besoksort: ''}}
  ceo: {type: person-name, description: (VD), value: Ylva Tjärnström, also: {managing_director: '', verkstallande_direktor: ''}}
  chair: {type: person-name, description: Chair of the board, value: Botvid Hallonqvist, also: {board_president: '', styrelseordforande: ''}}
  auditor: {type: organization, description: '', value: Granskarna i Norr KB, also: {audit_firm: '', revisionsbolag: ''}}
  parent_company: {type: organization, description: '', value: Nordljus Energi Holding AB, also: {owned_by: '', moderbolag: ''}}
  share_capital: {type: money, description: '', value: 250000, also: {paid_in_capital: '', aktiekapital: ''}}
  revenue: {type: money, description: Latest year, value: 48211000, also: {turnover: most recent accounts, nettoomsattning: Senaste året}}
  employees: {type: integer, description: Latest year, value: 31, also: {headcount: most recent, antal_anstallda: Senaste året}}
  email: {type: email, description: The company's address, value: null, also: {contact_email: '', epost: Företagets e-post}}
  accounts: {type: rows, columns: {year: {type: integer, description: ''}, revenue: {type: money, description: ''}, profit: {type: money, description: ''}}, description: Figures by year, value: [{year: 2025, revenue: 39870000, profit: 1904000}, {year: 2026, revenue: 48211000, profit: 2655000}], also: {financials: '', bokslut: ''}}
document: |2
  {
   "kalla": {"namn": "Bolagsfakta Demo", "epost": "api@bolagsfakta.example", "datum": "2027-08-19", "anm": "Påhittade uppgifter"},
   "foretag": {
    "namn": "Fjällbäck Solteknik AB",
    "orgnr": "559999-4172",
    "tidigareNamn": [{"namn": "Startplattan 99104 AB", "tom": "2016-06-02"}],
    "registrering": {"bolag": {"datum": "2016-04-11"}, "moms": {"datum": "2016-07-01"}, "arbetsgivare": {"datum": "2017-01-09"}},
    "adresser": {
     "post": {"gata": "Box 418", "postnr": "832 99", "ort": "Frösön"},
     "besok": {"gata": "Panelvägen 6", "postnr": "831 99", "ort": "Östersund"}
    },
    "kontakt": {"telefon": "063-555 01 70", "epost": ""},
    "aktier": {"kapital": 250000, "antal": 2500},
    "funktionarer": [
     {"roll": "Ledamot", "namn": "Samir Edlöv", "fran": "2021-05-20"},
     {"roll": "Ordförande", "namn": "Botvid Hallonqvist", "fran": "2019-05-14"},
     {"roll": "VD", "namn": "Ylva Tjärnström", "fran": "2023-02-01"},
     {"roll": "Revisor", "namn": "Granskarna i Norr KB", "huvudansvarig": {"namn": "Greta Moberud"}}
    ],
    "koncern": {
     "moder": {"namn": "Nordljus Energi Holding AB", "orgnr": "559999-0081", "ort": "Sundsvall"},
     "dotter": [{"namn": "Fjällbäck Montage AB", "orgnr": "559999-7730", "ort": "Åre"}]
    },
    "bokslut": [
     {"ar": 2025, "omsattning": 39870000, "resultat": 1904000, "anstallda": 26},
     {"ar": 2026, "omsattning": 48211000, "resultat": 2655000, "anstallda": 31}
    ]
   }
  }
