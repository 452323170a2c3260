# What generated invoices say. Each sender picks one of the wordings that `|` separates. All names are invented.
en: &en
  lands: [GB, US]
  title: Invoice|INVOICE|Tax Invoice|VAT INVOICE
  credit: Credit Note|CREDIT NOTE
  number: "Invoice No.|Invoice number|Invoice #|Inv. No|Invoice ID|Number"
  titled: "{title} No. {number} dated {date}|{title} #{number}|{title} {number}"
  date: Invoice date|Date|Date of issue|Issue date|Issued
  due: Due date|Payment due|Due|Pay by|Date due
  pay: "Please pay the total by {}.|Payment is due on {}.|Payable within 30 days, no later than {}."
  others: Customer no.|Account number|Order number|PO number|Our reference
  delivered: Delivery date|Order date|Ship date
  seller: From|Supplier|Seller|Bill from
  buyer: Bill To|Invoice to|Customer|Billed to|Sold To|To
  ship: Ship To|Deliver to
  vat: VAT No.|VAT Reg. No|VAT number|VAT ID
  your_vat: Your VAT no.|Customer VAT number
  description: Description|Item|Product|Service|Item description|Details
  code: Code|SKU|Item no.
  quantity: Qty|Quantity|Units|Hours
  price: Unit price|Price|Rate|Unit Cost|Price each
  rate: VAT|Tax|VAT %|Tax rate
  amount: Amount|Total|Line total|Net amount
  subtotal: Subtotal|Sub-total|Goods total
  net: Subtotal|Net total|Total excl. VAT|Net amount|Total before tax|Sub Total
  tax: VAT {}|VAT ({})|Sales tax {}|Tax @ {}|{} VAT|VAT at {}
  all_tax: Total VAT|VAT|Tax|VAT amount
  total: Total|TOTAL|Total incl. VAT|Invoice total|Grand Total|Total due|Amount due
  shipping: Shipping|Delivery|Shipping & handling
  discount: Discount|Less discount
  paid: Paid|Deposit received
  left: Balance due|Amount due
  page: Page {} of {}|Page {}/{}
  terms: Terms and Conditions
  forms: Ltd|Limited|LLP|Inc.|& Sons|Studio
  street: "{n} {name} Road|{n} {name} Street|Unit {n}, {name} Park"
  items: Oak shelving|Consulting, senior|Brass hinges 40 mm|Annual licence|Window cleaning|Printer paper A4|Site survey|Copper pipe 15 mm
de:
  lands: [DE, DE, AT]
  title: Rechnung|RECHNUNG|Schlussrechnung
  credit: Gutschrift|Rechnungskorrektur
  number: Rechnungsnummer|Rechnungs-Nr.|Rechnung Nr.|Belegnummer|Re.-Nr.
  titled: "{title} Nr. {number} vom {date}|{title} {number}|{title} Nr. {number}"
  date: Rechnungsdatum|Datum|Belegdatum
  due: Fällig am|Fälligkeitsdatum|Zahlbar bis|Zahlungsziel
  pay: "Bitte überweisen Sie den Betrag bis zum {}.|Zahlbar ohne Abzug bis {}.|Der Betrag ist am {} fällig."
  others: Kundennummer|Kunden-Nr.|Bestellnummer|Auftragsnummer|Lieferschein-Nr.
  delivered: Lieferdatum|Leistungsdatum|Bestelldatum
  seller: Verkäufer|Lieferant|Rechnungssteller
  buyer: Rechnungsempfänger|Kunde|Rechnungsadresse|Käufer
  ship: Lieferadresse|Lieferanschrift
  vat: USt-IdNr.|USt.-ID|UID-Nr.|Umsatzsteuer-ID
  your_vat: Ihre USt-IdNr.|USt-IdNr. des Kunden
  description: Bezeichnung|Beschreibung|Artikel|Leistung|Artikelbezeichnung
  code: Art.-Nr.|Artikelnummer
  quantity: Menge|Anzahl|Stück
  price: Einzelpreis|Preis|E-Preis|Preis/Einheit
  rate: USt.|MwSt.|MwSt. %
  amount: Gesamt|Betrag|Gesamtpreis|Summe|Netto
  subtotal: Zwischensumme|Warenwert
  net: Nettobetrag|Summe netto|Zwischensumme|Gesamt netto|Nettosumme|Zwischensumme (netto)
  tax: zzgl. {} MwSt.|Umsatzsteuer {}|{} USt.|MwSt. ({})|zzgl. Umsatzsteuer {}|+ {} MwSt
  all_tax: Umsatzsteuer|MwSt.|Summe MwSt.|Steuerbetrag
  total: Gesamtbetrag|Rechnungsbetrag|Endbetrag|Summe brutto|Gesamtsumme|Zu zahlen|Bruttobetrag
  shipping: Versandkosten|Fracht|Verpackung
  discount: Rabatt|abzgl. Nachlass
  paid: Anzahlung|Bereits bezahlt
  left: Restbetrag|Offener Betrag
  page: Seite {} von {}|Seite {}/{}
  terms: Allgemeine Geschäftsbedingungen
  forms: GmbH|AG|GmbH & Co. KG|e.K.|Werkstatt
  street: "{name}straße {n}|Am {name} {n}|{name}weg {n}a|{name}str. {n}"
  items: Eichenregal|Beratung vor Ort|Scharniere 40 mm|Jahreslizenz|Fensterreinigung|Kopierpapier A4|Wartung der Heizung|Kupferrohr 15 mm
fr:
  lands: [FR]
  title: Facture|FACTURE
  credit: Avoir|Facture d'avoir
  number: N° de facture|Facture n°|Numéro de facture|Numéro|Référence
  titled: "{title} n° {number} du {date}|{title} {number}|{title} N° {number}"
  date: Date de facture|Date|Date d'émission|Date de facturation
  due: Date d'échéance|Échéance|Date limite de paiement|À régler avant le
  pay: "Merci de régler cette facture avant le {}.|Paiement par virement au plus tard le {}."
  others: N° client|Code client|N° de commande|Bon de livraison
  delivered: Date de livraison|Date de commande
  seller: Vendeur|Émetteur|Fournisseur
  buyer: Client|Facturé à|Adresse de facturation|Destinataire
  ship: Adresse de livraison
  vat: N° TVA|TVA intracommunautaire|N° TVA intracom.|TVA
  your_vat: N° TVA client|Votre n° de TVA
  description: Désignation|Description|Libellé|Prestation
  code: Réf.|Code
  quantity: Qté|Quantité
  price: Prix unitaire HT|P.U. HT|Prix unitaire|PU HT
  rate: TVA|% TVA
  amount: Total HT|Montant HT|Montant|Total
  subtotal: Sous-total|Total brut HT
  net: Total HT|Montant HT|Total net HT|Sous-total HT
  tax: TVA {}|TVA ({})|TVA à {}|Total TVA {}
  all_tax: Total TVA|Montant TVA|TVA
  total: Total TTC|Montant TTC|Net à payer|Total
  shipping: Frais de port|Frais de livraison
  discount: Remise|Remise globale
  paid: Acompte versé|Déjà réglé
  left: Reste à payer|Solde dû
  page: Page {} sur {}|Page {} / {}
  terms: Conditions générales de vente
  forms: SARL|SAS|S.A.|et Fils
  street: "{n} rue {name}|{n}, avenue de {name}|{n} bis chemin {name}"
  items: Étagère en chêne|Conseil sur site|Charnières 40 mm|Licence annuelle|Nettoyage des vitres|Papier A4|Entretien chaudière|Tube cuivre 15 mm
nl:
  lands: [NL]
  title: Factuur|FACTUUR
  credit: Creditnota|Creditfactuur
  number: Factuurnummer|Factuurnr.|Factuur nr.|Nummer
  titled: "{title} {number}|{title} nr. {number}"
  date: Factuurdatum|Datum
  due: Vervaldatum|Betalen vóór|Uiterste betaaldatum
  pay: "Wij verzoeken u het bedrag vóór {} over te maken.|Gelieve te betalen uiterlijk op {}."
  others: Klantnummer|Debiteurnummer|Ordernummer|Uw referentie
  delivered: Leverdatum|Orderdatum
  seller: Van|Leverancier
  buyer: Factuuradres|Klant|Aan
  ship: Afleveradres|Bezorgadres
  vat: BTW-nummer|Btw-id|BTW nr.|BTW
  your_vat: Uw btw-nummer|BTW-nummer klant
  description: Omschrijving|Artikel|Product|Beschrijving
  code: Artikelnr.|Code
  quantity: Aantal|Hoeveelheid|Uren
  price: Prijs|Stukprijs|Prijs per stuk|Tarief
  rate: BTW|Btw %
  amount: Bedrag|Totaal|Bedrag excl. btw|Subtotaal
  subtotal: Subtotaal
  net: Subtotaal|Totaal excl. BTW|Bedrag excl. btw|Totaal exclusief btw
  tax: BTW {}|{} btw|Btw ({})|BTW {} over {base}
  all_tax: Totaal BTW|BTW|Btw-bedrag
  total: Totaal|Totaal incl. BTW|Te betalen|Factuurbedrag|Totaalbedrag
  shipping: Verzendkosten|Bezorgkosten
  discount: Korting
  paid: Reeds betaald|Aanbetaling
  left: Nog te betalen|Openstaand
  page: Pagina {} van {}|Blad {}/{}
  terms: Algemene voorwaarden
  forms: B.V.|BV|V.O.F.|Techniek
  street: "{name}straat {n}|{name}laan {n}|Postbus {n}"
  items: Eiken kast|Advies op locatie|Scharnieren 40 mm|Jaarlicentie|Glasbewassing|Printpapier A4|Onderhoud ketel|Koperen buis 15 mm
es:
  lands: [ES]
  title: Factura|FACTURA
  credit: Factura rectificativa|Nota de crédito
  number: Nº de factura|Número de factura|Factura nº|Nº Factura|Número
  titled: "{title} nº {number}|{title} {number}"
  date: Fecha|Fecha de factura|Fecha de emisión
  due: Vencimiento|Fecha de vencimiento|Fecha límite de pago
  pay: "Rogamos efectúen el pago antes del {}.|Pago por transferencia con vencimiento el {}."
  others: Nº de cliente|Código cliente|Nº de pedido|Albarán
  delivered: Fecha de entrega|Fecha de pedido
  seller: Emisor|Proveedor|Datos del emisor
  buyer: Cliente|Facturar a|Datos del cliente|Datos de facturación
  ship: Dirección de envío
  vat: CIF|NIF|C.I.F.|NIF-IVA
  your_vat: NIF cliente|CIF del cliente
  description: Descripción|Concepto|Artículo
  code: Código|Ref.
  quantity: Cantidad|Cant.|Uds.|Unidades
  price: Precio|Precio unitario|Precio ud.
  rate: IVA|% IVA
  amount: Importe|Total|Subtotal
  subtotal: Subtotal|Importe bruto
  net: Base imponible|Subtotal|Total sin IVA
  tax: IVA {}|IVA ({})|{} IVA|I.V.A. {}
  all_tax: Total IVA|Cuota IVA|IVA
  total: Total|Total factura|Total a pagar|Importe total
  shipping: Gastos de envío|Portes
  discount: Descuento
  paid: Anticipo|Pagado
  left: Importe pendiente|Total a pagar
  page: Página {} de {}|Pág. {}/{}
  terms: Condiciones generales
  forms: S.L.|S.A.|SLU|Hermanos
  street: "Calle {name}, {n}|Avenida de {name} {n}|C/ {name} {n}, 2º"
  items: Estantería de roble|Consultoría|Bisagras 40 mm|Licencia anual|Limpieza de cristales|Papel A4|Revisión de caldera|Tubo de cobre 15 mm
it:
  lands: [IT]
  title: Fattura|FATTURA
  credit: Nota di credito
  number: Fattura n.|Numero fattura|N. documento|Numero
  titled: "{title} n. {number} del {date}|{title} nr. {number}"
  date: Data|Data fattura|Data documento
  due: Scadenza|Data scadenza|Scadenza pagamento
  pay: "Si prega di pagare entro il {}.|Pagamento con bonifico entro {}."
  others: Codice cliente|N. ordine|Rif. DDT
  delivered: Data consegna|Data ordine
  seller: Fornitore|Mittente|Cedente/prestatore
  buyer: Cliente|Destinatario|Spett.le|Intestatario
  ship: Destinazione merce|Luogo di consegna
  vat: P.IVA|Partita IVA|P. IVA
  your_vat: P.IVA cliente|Vs. partita IVA
  description: Descrizione|Articolo|Prodotto
  code: Codice|Cod.
  quantity: Quantità|Q.tà|Qtà
  price: Prezzo|Prezzo unitario|Prezzo unit.
  rate: IVA|% IVA|Aliquota
  amount: Importo|Totale|Imponibile
  subtotal: Subtotale|Totale merce
  net: Imponibile|Totale imponibile|Subtotale
  tax: IVA {}|IVA ({})|Imposta {}|IVA al {}
  all_tax: Totale IVA|Totale imposta|IVA
  total: Totale|Totale fattura|Totale documento|Netto a pagare
  shipping: Spese di trasporto|Spedizione
  discount: Sconto
  paid: Acconto|Già pagato
  left: Netto a pagare|Totale dovuto
  page: Pagina {} di {}|Pag. {}/{}
  terms: Condizioni generali di vendita
  forms: S.r.l.|SpA|S.n.c.|e Figli
  street: "Via {name}, {n}|Piazza {name} {n}|Corso {name} {n}/B"
  items: Scaffale in rovere|Consulenza|Cerniere 40 mm|Licenza annuale|Pulizia vetri|Carta A4|Manutenzione caldaia|Tubo di rame 15 mm
sv:
  lands: [SE]
  title: Faktura|FAKTURA
  credit: Kreditfaktura|Kreditnota
  number: Fakturanummer|Fakturanr|Faktura nr
  titled: "{title} {number}|{title} nr {number}"
  date: Fakturadatum|Datum
  due: Förfallodatum|Förfallodag|Oss tillhanda senast
  pay: "Vänligen betala senast {}.|Betalningen ska vara oss tillhanda senast den {}."
  others: Kundnummer|Kundnr|Ordernummer|OCR-nummer
  delivered: Leveransdatum|Orderdatum
  seller: Säljare|Leverantör|Från
  buyer: Fakturaadress|Kund|Köpare
  ship: Leveransadress
  vat: Momsreg.nr|Momsregistreringsnummer|VAT-nr
  your_vat: Ert VAT-nummer|Kundens momsreg.nr
  description: Benämning|Beskrivning|Artikel|Specifikation
  code: Art.nr|Artikelnr
  quantity: Antal|Lev. antal|Timmar
  price: À-pris|Pris|Styckpris|Á pris
  rate: Moms|Moms %
  amount: Belopp|Summa|Totalt
  subtotal: Delsumma
  net: Netto|Summa exkl. moms|Exkl. moms|Belopp före moms
  tax: Moms {}|Moms ({})|{} moms
  all_tax: Moms|Summa moms|Moms kr
  total: Att betala|Totalt|Summa att betala|Totalt inkl. moms
  shipping: Frakt|Fakturaavgift
  discount: Rabatt
  paid: Förskott|Betalt
  left: Kvar att betala
  page: Sida {} av {}|Sida {} ({})
  terms: Allmänna villkor
  forms: AB|HB|Bygg AB|Måleri
  street: "{name}gatan {n}|{name}vägen {n}|Box {n}"
  items: Hylla i ek|Konsulttid|Gångjärn 40 mm|Årslicens|Fönsterputs|Kopieringspapper A4|Service av panna|Kopparrör 15 mm
