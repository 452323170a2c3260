locale: de_DE
form: txt
fields:
  court: {type: organization, description: '', value: Amtsgericht Lauterbrück, also: {issuing_authority: the court that holds the auction, gericht: ''}}
  case_number: {type: identifier, description: File number (Aktenzeichen), value: 7 K 38/26, also: {docket: '', aktenzeichen: ''}}
  auction_date: {type: date, description: '', value: '2027-07-08', also: {sale_day: when bidding takes place, versteigerungstermin: ''}}
  auction_time: {type: time, description: '', value: '09:30', also: {starts_at: '', uhrzeit: Beginn des Termins}}
  room: {type: text, description: Courtroom, value: Saal 114, also: {venue_room: '', sitzungssaal: ''}}
  property_address: {type: postal-address, description: '', value: 'Eschenrain 9, 36399 Oberwiesen', also: {asset_location: address of the property for sale, objektanschrift: ''}}
  property_type: {type: text, description: Kind of building, value: Zweifamilienhaus, also: {asset_kind: '', objektart: ''}}
  plot_area: {type: number, description: Plot size in m², value: 812, also: {land_sqm: '', grundstuecksgroesse: in Quadratmetern}}
  living_area: {type: number, description: Total living space in m² (Wohnfläche), value: 187, also: {floor_space: whole house, wohnflaeche: ''}}
  year_built: {type: integer, description: '', value: 1974, also: {construction_year: '', baujahr: ''}}
  market_value: {type: money, description: (Verkehrswert), value: 294000, also: {appraised_value: the value fixed by the court for the whole, verkehrswert: ''}}
  deposit_rate: {type: percent, description: Security bidders must provide, value: 0.1, also: {bid_security_pct: '', sicherheitsleistung: Anteil am Verkehrswert}}
  creditor: {type: organization, description: '', value: Rhönland Kreditbank eG, also: {enforcing_lender: who pursues the sale, glaeubigerin: ''}}
  owner: {type: person-name, description: Registered owner, value: null, also: {debtor_name: '', eigentuemer: ''}}
document: |2
  Amtsgericht Lauterbrück
  - Vollstreckungsgericht -
  7 K 38/26                                                   03.05.2027

                          Terminsbestimmung

  Auf Betreiben der Rhönland Kreditbank eG soll am Donnerstag, dem
  8. Juli 2027, um 9.30 Uhr im Gerichtsgebäude Burgfreiheit 2,
  36398 Lauterbrück, Saal 114, das im Grundbuch von Oberwiesen Blatt 1206
  verzeichnete Grundstück zwangsweise versteigert werden:

    Flur 4, Flurstück 61/3, Gebäude- und Freifläche,
    Eschenrain 9, 36399 Oberwiesen, 812 m².

  Nach dem Gutachten des Sachverständigen Dipl.-Ing. Arno Wehrfritz vom
  11.01.2027 steht darauf ein 1974 errichtetes und 1998 erweitertes
  Zweifamilienhaus mit zusammen 187 m² Wohnfläche nebst Doppelgarage. Die obere
  Wohnung (79 m²) ist für monatlich 520,00 EUR vermietet. Den Reparaturstau
  schätzt der Gutachter auf 31.000,00 EUR.

  Das Gericht hat den Verkehrswert auf 294.000,00 EUR festgesetzt; davon
  entfallen 56.800,00 EUR auf den Boden. Der Versteigerungsvermerk wurde am
  14.09.2026 eingetragen.

  Wer bietet, muss auf Verlangen 10 % dieses Wertes als Sicherheit stellen,
  Bargeld ist ausgeschlossen. Unter 50 % wird kein Zuschlag erteilt. Das
  Gutachten liegt montags bis freitags ab 8.30 Uhr in Zimmer 021 aus.

  Sieglinde Harbusch
  Rechtspflegerin

  Fiktive Bekanntmachung.
