locale: nl_NL
form: xml
fields:
  despatch_number: {type: identifier, description: Number of this despatch advice, value: PB-270914-06, also: {delivery_note_id: '', pakbonnummer: ''}}
  order_number: {type: identifier, description: The buyer's purchase order, value: INK-55102, also: {customer_po: '', inkoopordernummer: ''}}
  issue_date: {type: date, description: '', value: '2027-09-14', also: {document_date: '', berichtdatum: ''}}
  delivery_date: {type: date, description: Planned delivery, value: '2027-09-16', also: {arrives_on: '', leverdatum: ''}}
  supplier: {type: organization, description: '', value: Kaasmakerij De Grutto B.V., also: {shipper: who sends the goods, leverancier: ''}}
  buyer: {type: organization, description: (Afnemer), value: Versmarkt Oosterling N.V., also: {customer_name: '', afnemer: ''}}
  carrier: {type: organization, description: '', value: Koeltransport Wiersma, also: {haulier: '', vervoerder: ''}}
  delivery_city: {type: text, description: '', value: Tiel, also: {destination_town: where the goods are unloaded, afleverplaats: ''}}
  supplier_phone: {type: phone, description: '', value: 0515 555 018, also: {shipper_tel: '', telefoon_leverancier: ''}}
  gross_weight: {type: number, description: Whole shipment in kg, value: 1284.5, also: {total_weight_kg: including packaging, brutogewicht: ''}}
  seal_number: {type: identifier, description: (Zegel), value: null, also: {trailer_seal: '', zegelnummer: ''}}
  lines: {type: rows, columns: {description: {type: text, description: ''}, quantity: {type: integer, description: quantity shipped}, batch: {type: identifier, description: ''}}, description: Goods shipped, value: [{description: Belegen 48+ wiel, quantity: 60, batch: C2722}, {description: Komijn jong wiel, quantity: 24, batch: C2731}, {description: Geitenkaas naturel, quantity: 40, batch: G2733}], also: {items: '', regels: ''}}
document: |2
  <?xml version="1.0" encoding="UTF-8"?>
  <Verzendbericht versie="2.3">
    <Kop><Nummer>PB-270914-06</Nummer><Datum>2027-09-14</Datum><Opmerking>Fictief voorbeeld</Opmerking></Kop>
    <Referentie soort="verkooporder"><Nummer>VO-880417</Nummer><Datum>2027-09-09</Datum></Referentie>
    <Referentie soort="inkooporder"><Nummer>INK-55102</Nummer><Datum>2027-09-08</Datum></Referentie>
    <Afnemer>
      <Partij><Naam>Versmarkt Oosterling N.V.</Naam><GLN>8799990000215</GLN>
        <Adres><Straat>Beursplein 40</Straat><Plaats>Arnhem</Plaats></Adres>
        <Contact><Naam>Daan Roelvink</Naam><Tel>026 555 0190</Tel></Contact></Partij>
    </Afnemer>
    <Leverancier>
      <Partij><Naam>Kaasmakerij De Grutto B.V.</Naam><GLN>8799990000017</GLN>
        <Adres><Straat>Zuivelpad 3</Straat><Plaats>Workum</Plaats></Adres>
        <Contact><Naam>Femke Hoitinga</Naam><Tel>0515 555 018</Tel></Contact></Partij>
    </Leverancier>
    <Zending>
      <Gewicht soort="netto" eenheid="kg">1188.0</Gewicht>
      <Gewicht soort="bruto" eenheid="kg">1284.5</Gewicht>
      <Vervoerder><Partij><Naam>Koeltransport Wiersma</Naam><Contact><Tel>058 555 0144</Tel></Contact></Partij><Kenteken>00-BZX-9</Kenteken><Zegel/></Vervoerder>
      <Laden><Datum>2027-09-15</Datum><Adres><Plaats>Bolsward</Plaats></Adres></Laden>
      <Lossen><Datum>2027-09-16</Datum><Adres><Straat>Distributieweg 12</Straat><Plaats>Tiel</Plaats></Adres></Lossen>
    </Zending>
    <Regel nr="1"><Artikel><Naam>Belegen 48+ wiel</Naam><Nummer>1048</Nummer></Artikel><Besteld>60</Besteld><Geleverd>60</Geleverd><Charge>C2722</Charge></Regel>
    <Regel nr="2"><Artikel><Naam>Komijn jong wiel</Naam><Nummer>1112</Nummer></Artikel><Besteld>30</Besteld><Geleverd>24</Geleverd><Charge>C2731</Charge></Regel>
    <Regel nr="3"><Artikel><Naam>Geitenkaas naturel</Naam><Nummer>2005</Nummer></Artikel><Besteld>40</Besteld><Geleverd>40</Geleverd><Charge>G2733</Charge></Regel>
  </Verzendbericht>
