locale: de_DE
form: eml
fields:
  tracking_number: {type: identifier, description: Parcel number (Sendungsnummer), value: 00340771928845102637, also: {shipment_id: the code with which the parcel can be followed, sendungsnummer: ''}}
  order_number: {type: identifier, description: The order being shipped, value: 304-88172, also: {purchase_ref: '', bestellnummer: Nummer der Bestellung}}
  carrier: {type: organization, description: Who transports the parcel, value: Falkenpost, also: {shipping_company: '', versanddienstleister: Paketdienst}}
  ship_date: {type: date, description: Day the parcel was handed to the carrier, value: '2026-11-17', also: {dispatched_on: '', versanddatum: ''}}
  expected_delivery: {type: date, description: '', value: '2026-11-19', also: {eta: day the parcel should arrive, zustelltermin: voraussichtlicher Tag der Zustellung}}
  window_end: {type: time, description: End of the delivery time slot, value: '13:30', also: {latest_time: by when it should arrive, zeitfenster_bis: ''}}
  weight: {type: text, description: Parcel weight with unit, value: '11,4 kg', also: {gross_weight: as printed, gewicht: Gewicht des Pakets}}
  delivery_address: {type: postal-address, description: '', value: 'Am Schlehenhang 27, 34131 Kassel', also: {ship_to: where the parcel is taken, lieferadresse: 'Straße, PLZ und Ort'}}
  backordered_item: {type: text, description: Article that will follow later, value: 'Milchkännchen 0,6 l', also: {not_shipped: product missing from this parcel, nachlieferung_artikel: ''}}
  signature_required: {type: boolean, description: '', value: true, also: {must_sign: whether the recipient has to sign, unterschrift_noetig: Übergabe nur gegen Unterschrift}}
  cod_amount: {type: money, description: Cash on delivery (Nachnahme), value: null, also: {collect_on_delivery: sum to pay the driver, nachnahmebetrag: ''}}
  shop_phone: {type: phone, description: Seller's customer service, value: 0421 5550 8170, also: {merchant_tel: '', telefon_haendler: Hotline des Shops}}
document: |2
  From: "Bohnenwerk Versand" <versand@bohnenwerk.example>
  To: h.quandtberg@netzpost.example
  Subject: Ihr Paket ist unterwegs
  Date: Wed, 18 Nov 2026 07:41:00 +0100
  Content-Type: text/plain; charset=utf-8

  Guten Morgen Frau Quandtberg,

  gute Nachrichten: Den größten Teil Ihrer Bestellung 304-88172 vom
  12.11.2026 haben wir am 17.11.2026 an Falkenpost übergeben. Das Paket
  wiegt 11,4 kg und kommt voraussichtlich am Donnerstag, 19.11.2026,
  zwischen 10:00 und 13:30 Uhr bei Ihnen an. Unter der Nummer
  00340771928845102637 können Sie es jederzeit verfolgen.

  Wir liefern an Henrike Quandtberg, Am Schlehenhang 27, 34131 Kassel.
  Wegen des Warenwerts von 1.148,00 € gibt der Fahrer es nur gegen
  Unterschrift ab. Sind Sie nicht da, liegt es bis 27.11.2026 im Paketshop
  Lindwurmgasse 4, 34119 Kassel (Tel. 0561 5550 229).

  Im Paket:
   * 1 x Siebträger Vesuvia Due, Art. 55120
   * 2 x Espresso "Hafenröstung" 1 kg, Art. 10442

  Leider fehlt noch das Milchkännchen 0,6 l. Wir schicken es ab dem
  02.12.2026 portofrei nach.

  Die Rechnung RE-2026-51877 über 1.172,90 € ist bereits bezahlt.
  Fragen? Sie erreichen uns werktags von 9:00 bis 17:00 Uhr unter
  0421 5550 8170.

  Herzliche Grüße
  Jorin Pahlke

  Bohnenwerk Handels GmbH · Speicherhof 12 · 28217 Bremen · Fax 0421 5550 8179
  HRB 99021 · Fiktives Muster, alle Angaben erfunden.
