schema: invoice
description: Invoices and credit notes, as pages in seven languages or as UBL, CII, Factur-X and ZUGFeRD data
split: true
business_key: [invoice_number, supplier_vat_id or supplier_name or supplier_number]
lookups:
  supplier:
    table: suppliers
    if_loaded: true
    id: number
    match: {supplier_vat_id: vat_id, iban: iban, supplier_name: {column: name, fuzzy: true}}
    fill: {supplier_number: number}

# Spacing makes no difference in a term, so "Rechnung[s] nummer" also matches "Rechnungsnummer" and "Rechnungs-Nummer".
# Lists of terms go English, German, French, Dutch, Spanish, Italian, Swedish. Paths go UBL, CII, ZUGFeRD 1.

parties:
  supplier:
    role: sender
    headings:
      - "(Supplier|Seller|Vendor|Issuer|Service provider) [name|details|information|address]"
      - "(Invoice|Bill|Billed) from"
      - "(Sold|Issued|Billed) by"
      - From
      - "(Verkäufer|Lieferant|Rechnungs steller|Rechnungs ersteller|Leistungs erbringer|Absender|Auftragnehmer)"
      - "(Vendeur|Fournisseur|Émetteur|Prestataire|Émis par|Émise par|Vendu par)"
      - "(Leverancier|Verkoper|Afzender|Verkocht door|Van)"
      - "[Datos del] (Emisor|Proveedor|Vendedor)"
      - "(Fornitore|Mittente|Emittente|Venditore|Cedente [prestatore])"
      - "(Leverantör|Säljare|Avsändare|Från)"
  customer:
    role: recipient
    headings:
      - "(Customer|Client|Buyer) name"
      - "(Bill|Billed|Invoice|Invoiced|Sold|Issued) (to|for) [address]"
      - "(Billing|Invoice|Invoicing) (address|details)"
      - "(Customer|Client|Buyer|Purchaser|Recipient) [details|information|address]"
      - "(Käufer [Leistungsempfänger]|Rechnungs (empfänger|adresse|anschrift)|Rechnung an|Kunde|Auftraggeber|Leistungsempfänger|Empfänger)"
      - "(Adresse de facturation|Factur(é|er) à|Adressé à|Acheteur|Destinataire)"
      - "(Factuur adres|Factuur (aan|voor)|Klant [gegevens]|Afnemer|Koper|Debiteur)"
      - "(Facturar a|Facturado a|(Dirección|Datos) de facturación|[Datos del] Cliente|Destinatario|Comprador|Receptor)"
      - "(Fatturare a|Indirizzo di fatturazione|Intestatario|Cessionario [committente]|Committente|Spett le|Spettabile)"
      - "(Faktura (adress|mottagare)|Faktureras till|Kund|Köpare|Mottagare)"
      - "(To|Aan|Till)"
  delivery:
    headings:
      - "(Ship|Shipped|Deliver|Delivered) to [address]"
      - "(Shipping|Delivery|Service) address"
      - "[Abweichender] (Waren empfänger|Liefer (adresse|anschrift)|Lieferung an|Versandadresse)"
      - "(Adresse de livraison|Livr(é|er) à)"
      - "(Aflever|Bezorg|Verzend|Lever) adres"
      - "(Dirección de (envío|entrega)|Enviar a)"
      - "(Destinazione [merce]|Luogo di (consegna|destinazione)|Indirizzo di (spedizione|consegna)|Spedire a)"
      - Leverans adress
  payee:
    role: payee
    headings: ["(Remit [payment]|Send payment[s]|Pay|Payable) to", "Remit[tance] address", "(Kontoinhaber|Account (holder|name)|Titulaire du compte)"]
  agent:
    headings: ["[Abweichender] Zahlungsempfänger", "Steuer (bevollmächtigter|vertreter) ...", Tax representative, Représentant fiscal]

x-customers-vat: &customers-vat
  - "(Your|Customer[s]|Client[s]|Buyer[s]|Recipient[s]) (VAT|Tax) [reg|registration] [no|nr|number|id] {}"
  - "(Ihre|Kunden|Käufer) (USt|UID|MwSt|Umsatzsteuer) [Id|Ident|Identifikations] [Nr|nummer] {}"
  - "(USt|UID) [Id|Ident] [Nr|nummer] [des] (Kunde[n|nº]|Käufer[s]|Empfänger[s]|Leistungsempfänger[s]) {}"
  - "(TVA [intracom*] [du] (client|acheteur)|Votre [n|nº|no|numéro] [de] TVA [intracom*]) {}"
  - "(Uw BTW [id] [nr|nummer]|BTW [id] [nr|nummer] (klant|afnemer|debiteur)) {}"
  - "((NIF|CIF) [CIF|NIF] [del] cliente|Su (NIF|CIF)) {}"
  - "((P|Partita) IVA [del] (cliente|destinatario)|(Vs|Vostra) (P|Partita) IVA) {}"
  - "(Ert|Kundens|Köparens) (VAT|moms) [reg|registrerings] [nr|nummer] {}"
x-vat-labels: &vat-labels
  - "[Our] (VAT|Tax) [reg|registration|identification] (no|nr|number|id)"
  - "(USt|Umsatzsteuer) (Id|Ident|Identifikations) [Nr|nummer]"
  - "([VAT] TIN|(UID|MWST) (Nr|nummer))"
  - "((N|Nº|No|Numéro) [de] TVA [intracom*]|TVA intra*)"
  - "BTW (id|nr|nummer|identificatienummer)"
  - "(NIF|CIF) [NIF|CIF|IVA]"
  - "((P|Partita|Part) IVA [e] [C F|codice fiscale])"
  - "(Moms|VAT) (reg|registrerings) (nr|nummer)"
x-net: &net
  - "((Total|Invoice) net [amount|value]|Net [invoice] (total|amount|value)|Net|Taxable (amount|value)|Untaxed amount)"
  - "(Total|Subtotal|Amount|Total amount) (excl|ex|exc|excluding|before|without|net of) (VAT|tax[es]|GST)"
  - "([Gesamt|Rechnungs] [summe|betrag] netto|[Gesamt] Netto (summe|betrag|wert|gesamt|gesamtbetrag|rechnungsbetrag|warenwert))"
  - "[Gesamt|Rechnungs|Zwischen] (summe|betrag|total) [netto] (ohne|exkl|excl|vor) (USt|MwSt|Umsatzsteuer|Mehrwertsteuer|Steuer[n|nº])"
  - "([Sous] Total|Montant [total]|Net|Base) [net] (H T|hors (taxe[s]|TVA)|HTVA)"
  - "([[Sub] Totaal [bedrag]|Bedrag] (excl|exclusief|ex) BTW|Netto (bedrag|totaal)|Totaal netto)"
  - "([Total] Base imponible|(Total|Importe|Subtotal) (neto|sin IVA|sin impuestos))"
  - "([Totale] Imponibile|Totale (netto|IVA esclusa|senza IVA))"
  - "((Summa|Totalt|Belopp|Total) (exkl|exklusive|före|ex) moms|Exkl moms|Netto belopp|Summa netto|Momsunderlag)"
  - "(Total|Montant|Summe|Gesamt*|Totaal|Totale|Summa) ... (H T|netto|(excl*|exkl*|ex|ohne) (VAT|tax|USt|MwSt|BTW|moms))"
x-subtotal: &subtotal
  - "(Sub total|(Items|Goods|Line[s]) total)"
  - "(Zwischen (summe|total)|Positions summe|Summe [der] Positionen|Warenwert)"
  - "(Sous total|Total brut [H T])"
  - "(Sub totaal|Sub totale|Totale (merce|parziale)|Importe bruto|Del summa)"
x-all-tax: &all-tax
  - "(Total (VAT|tax[es]|GST|sales tax) [amount]|(VAT|Tax|GST) (total|amount))"
  - "((Summe|Gesamt|Total) (USt|MwSt|Umsatzsteuer|Mehrwertsteuer|Steuer[n|nº])|(USt|MwSt|Umsatzsteuer|Mehrwertsteuer|Steuer) (gesamt|betrag [in]|summe))"
  - "(Total|Montant [total]) [de la|des] (T V A|taxe[s])"
  - "(Totaal BTW [bedrag]|BTW (bedrag|totaal))"
  - "(Total|Cuota|Importe) [de|del] (I V A|impuestos)"
  - "(Totale|Importo) (I V A|imposta|imposte)"
  - "((Summa|Total[t]) moms|Moms (belopp|totalt))"
x-a-tax: &a-tax
  - "[plus|incl|including|includes|of which] [# [#] %] (V A T|[Sales|State] Tax[es]|[C|S|I] GST|HST|PST|QST)"
  - "[zzgl|zuzügl|zuzüglich|inkl|enthaltene|enthält|davon|darin enthalten[e]] [ges|gesetzl*] [# [#] %] (USt|MwSt|Umsatzsteuer|Mehrwertsteuer|Versicherung[s] steuer|Steuer [basisbetrag USt])"
  - "[dont] [# %] (T V A [collectée]|Taxe[s])"
  - "[waarvan] [# %] BTW [hoog|laag]"
  - "[# %] (I V A|Impuesto[s]|Imposta)"
  - "[varav] [# %] (Moms|Mervärdesskatt)"
  - "(V A T|USt|MwSt|Umsatzsteuer|T V A|BTW|I V A|Moms) * [*] [*] # [#] %"
x-tax-within: &tax-within
  - "(Of which|Includes|[Darin] enthalten[e]|Enthält|Davon|Dont|Waarvan|Di cui|Varav) [# [#] %] (V A T|GST|USt|MwSt|*steuer|T V A|BTW|I V A|Moms)"
x-total: &total
  - "(Grand total|(Invoice|Gross|Credit [note]) (total|amount|value)|Total (invoice [amount|value]|gross|credit|for this invoice))"
  - "(Total|Amount|Total amount) (incl|inc|including|with) (VAT|tax[es]|GST)"
  - "([Gesamt|Rechnungs] [summe|betrag] brutto|Brutto (summe|betrag|gesamt)|(Rechnungs|Gutschrifts|End) [end] (summe|betrag|beitrag))"
  - "[Gesamt|Rechnungs] (summe|betrag|total) (inkl|incl|mit) [# %] (USt|MwSt|Umsatzsteuer|Mehrwertsteuer)"
  - "((Total|Montant [total]) (T T C|TVAC|toutes taxes comprises)|Total [de la] (facture|général|avoir))"
  - "((Totaal [bedrag]|Bedrag) (incl|inclusief) BTW|Factuur (bedrag|totaal)|Totaal factuur)"
  - "(Total [importe] (factura|con IVA|IVA incluido)|Importe total)"
  - "(Totale (fattura|documento|complessivo|IVA inclusa)|Importo totale [documento])"
  - "((Summa|Totalt|Belopp|Total) (inkl|inklusive) moms|Faktura (belopp|total)|Total (belopp|summa))"
  - "(Total|Montant|Summe|Gesamt*|Totaal|Totale|Summa) ... (T T C|brutto|(incl*|inkl*|inc) (VAT|tax|USt|MwSt|BTW|moms))"
x-bare-total: &bare-total ["Total [amount|charges|price]", Gross, Brutto, "Gesamt [summe|betrag|preis]", Summe, Montant total, "Totaal [bedrag]", Totale, Totalt, Summa]
x-due: &due
  - "([Total] (Amount|Balance|Total) (due [on ...]|payable|to pay|outstanding)|Due payable|To pay|Please pay)"
  - "(Zahl[ungs] betrag|[Noch] zu zahlen[der Betrag]|(Offener|Fälliger) Betrag|Rest betrag)"
  - "((Net|Total|Montant|Solde|Reste|Somme) [T T C] (à (payer|régler)|dû)|À payer)"
  - "([Totaal|Nog] te (betalen|voldoen) [bedrag]|Openstaand [bedrag])"
  - "((Total|Importe|Líquido) (a pagar|pendiente)|(Totale|Netto|Importo) (da pagare|a pagare|dovuto))"
  - "[Summa|Totalt|Belopp] att betala"
x-amount: &amount {type: money, scaled: false, widen: false, whole_label: true, figure: last}

fields:
  kind:
    type: choice
    description: Whether it is an invoice or a credit note
    expected: true
    widen: false
    choices:
      invoice: ["[Tax] Invoice", "*rechnung", "Rechnungs (nummer|nr|datum)", Facture, "Factuur*", Factura, Fattura, "Faktura*"]
      credit-note:
        - "Credit (note|memo|invoice)"
        - "(Gutschrift[s] [nummer|nr|datum]|Storno rechnung|Rechnungs korrektur|Korrektur rechnung)"
        - "([Facture d] Avoir|Note de crédit|Credit (nota|factuur)*)"
        - "(Factura (rectificativa|de abono)|Nota (de|di) (crédito|abono)|Kredit (faktura|nota))"
    any_value: true
    pick: prominent
    codes:
      credit-note: [81, 83, 261, 262, 296, 308, 381, 396, 420, 458, 532]
      invoice: [71, 80, 82, 84, 102, 130, 202, 203, 204, 211, 218, 219, 295, 325, 326, 331, 380, 382, 383, 384, 385, 386, 387,
                388, 389, 390, 393, 394, 395, 456, 457, 527, 553, 575, 623, 633, 751, 780, 817, 870, 875, 876, 877, 935]
    paths:
      - //LegalMonetaryTotal/../InvoiceTypeCode | //LegalMonetaryTotal/../CreditNoteTypeCode
      - //ExchangedDocument/TypeCode | //HeaderExchangedDocument/TypeCode

  invoice_number:
    type: identifier
    description: The number of the invoice or credit note
    required: true
    widen: false
    whole_label: true
    labels:
      - "Credit (note|memo) (no|nr|number)"
      - "Credit (note|memo) #"
      - "(Gutschrift[s] (nummer|nr)|(N|Nº|No|Numéro) [d|de l] avoir|Avoir (n|nº|no)|Credit nota (nummer|nr))"
    pick: first
    otherwise:
      - whole_label: true
        pick: first
        phrases: ["(Credit (note|memo|nota|factuur)|Gutschrift|[Facture d] Avoir|Nota (de|di) credito|Kredit (faktura|nota)) [no|nr|n|nº|number|nummer|numéro] {}"]
      - whole_label: true
        pick: first
        labels:
          - "([Tax] Invoice|Inv|Bill) (no|nr|num|number|id|ref|reference)"
          - "([Tax] Invoice|Inv|Bill|Rechnung|Facture|Factuur|Factura|Fattura|Faktura) #"
          - "(Rechnung[s]|Beleg|Rech|Rg|Re) (nummer|nr|no)"
          - "((N|Nº|No|Numéro|Référence|Réf) [de] [la] facture|Facture (n|nº|no|numéro))"
          - "(Factuur|Nota) (nummer|nr|no)"
          - "((N|Nº|No|Núm|Número) [de] factura|Factura (n|nº|no|núm|número))"
          - "((N|Nº|Nr|Num|Numero) [di|della] (fattura|documento|doc)|Fattura (n|nº|nr|no|numero))"
          - "Faktura (nummer|nr)"
      - pick: first
        whole_label: true
        phrases:
          - "([*] Invoice|*rechnung|Rechnungs korrektur|Facture|Factuur|Factura [rectificativa]|Fattura [*]|Faktura) [#] (no|nr|n|nº|number|nummer|numéro|número) {}"
      - pick: first
        whole_label: true
        phrases: ["([Tax|VAT|Sales|Commercial] Invoice|*rechnung|Rechnungs korrektur|Facture|Factuur|Factura [rectificativa]|Fattura|Faktura) {}"]
      - whole_label: true
        pick: first
        labels: ["(Document|Dokument|Receipt) (no|nr|number|nummer)", "(Number|Nummer|Numéro|Número)"]
        not_parties: [supplier, customer, delivery]
      - whole_label: true
        pick: first
        labels: ["[Tax] Invoice", Rechnung, Facture, Factuur, Factura, Fattura, Faktura, "(No|Nr|N)", "(Reference|Référence|Ref)"]
        not_parties: [supplier, customer, delivery]
        sure: false
    paths:
      - //LegalMonetaryTotal/../ID
      - //ExchangedDocument/ID | //HeaderExchangedDocument/ID

  invoice_date:
    type: date
    description: The day the invoice was issued
    required: true
    widen: false
    whole_label: true
    pick: first
    labels:
      - "((Invoice|Inv|Issue|Issued|Bill|Billing|Document|Credit [note|memo]) date|Date [of] (issue[d]|invoice)|Issued [on]|Tax (point|date)|Date tax point)"
      - "(Rechnung[s]|Beleg|Gutschrift[s]|Ausstellungs|Rg|Re) datum"
      - "(Date [de] [la|l] (facture|facturation|avoir)|Date d émission|Émise le)"
      - "(Factuur|Nota|Credit nota|Faktura) (datum|dag)"
      - "Fecha [de] [la] (factura|emisión|expedición) [de] [la] [factura]"
      - "Data [di|della|del] (fattura|documento|doc|emissione)"
    otherwise:
      - pick: first
        phrases:
          - "([*] Invoice|Credit note|*rechnung|Rechnungs korrektur|Gutschrift|Facture [d avoir]|Avoir|Factuur|Factura|Fattura|Nota di credito|Faktura) [#] (no|nr|n|nº|number|nummer|#) [*] [*] [*] (dated|of|issued (at|on)|vom|du|en date du|van|de fecha|del) {}"
          - "(Facture|Avoir|Fattura|Invoice) [*] [*] [*] (dated|issued (at|on)|du|del) {}"
          - "(*rechnung|Gutschrift) [*] [*] [#] vom {}"
        whole_label: true
      - {labels: [Date, Dated, Datum, Fecha, Data], whole_label: true, pick: first}
      - {any_value: true, dateline: true, pick: first}
      - {any_value: true, whole_cell: true, pick: first, sure: false}
      - {any_value: true, pick: first, sure: false}
    paths:
      - //LegalMonetaryTotal/../IssueDate
      - //ExchangedDocument/IssueDateTime | //HeaderExchangedDocument/IssueDateTime

  due_date:
    type: date
    description: The day by which it must be paid
    widen: false
    whole_label: true
    pick: largest
    labels:
      - "([Payment|Invoice] Due [date|on|by]|Date due|(Pay|Payable|Please pay) (by|before|until))"
      - "(Fällig [am|bis|zum]|Fälligkeit[s] [datum|termin|tag]|Zahlbar bis|Zahlungs (ziel|termin|frist))"
      - "([Date [d]] Échéance [le|de paiement]|Date limite [de (paiement|règlement)]|À (payer|régler) (avant|pour) [le])"
      - "(Verval (datum|dag)|Uiterste betaal datum|[Te] Betalen (voor|vóór|uiterlijk))"
      - "([Fecha [de]] (Vencimiento|Vto)|Fecha límite [de pago])"
      - "[Data [di]] Scadenz(a|e) [pagamento]"
      - "(Förfallo (datum|dag)|Förfaller|[Betalning] Oss tillhanda [senast]|Betala[s] senast|Sista betal[nings] (dag|datum))"
    not_phrases:  # the last day for a discount, and the end of a period
      - "(# % (Skonto|discount|[d] escompte|korting)|(Skonto|escompte) [von|de] # [#] %) ... {}"
      - "# (#|*) # (to|until|bis|au|tot|t m|al|till) [zum] {}"
    otherwise:
      - pick: largest
        phrases:
          - "(due|payable) [date] [is] (on|by|before|until) {}"
          - "(pay|payment|remit|transfer) ... (by|before|until|no later than) {}"
          - "(zahlbar|zahlen|zahlung|überweis*|begleichen|Ausgleich|fällig|ohne Abzug|netto) ... (bis [spätestens] [zum]|spätestens [am|zum]) {}"
          - "(fällig (am|zum)|Fälligkeit [am]) {}"
          - "am {} [zur Zahlung] fällig"
          - "(payer|régler|payable|paiement|règlement) ... (avant le|au plus tard le|jusqu au) {}"
          - "((échéance|date limite de (paiement|règlement)) [le|au|du]|vervaldatum|vencimiento [el]|scadenza|förfallodatum) {}"
          - "(betalen|betaling|voldoen|verzoeken|gelieve|overmaken) ... (voor|uiterlijk [op]) {}"
          - "(pagar|pago|abonar|pagare|pagamento|betal*) ... (antes del|hasta el|entro [il]|senast [den]) {}"
      - pick: largest
        sure: false
        phrases: ["(due|payable|debit*|collect*|fällig*|zahlbar|échéance|prélev*|incass*|verval*|venc*|scadenz*|förfall*) ... {}", "am {} ... (abgebucht|eingezogen)"]
      - {phrases: ["(by|before|until|bis [zum]|avant le|uiterlijk|antes del|entro il|senast) {}"], meets: dates-in-order, pick: largest, sure: false}
      - whole_label: true
        pick: largest
        sure: false
        labels: ["(Payment (date|terms)|Terms|Zahlungs (datum|bedingung[en])|Date de (paiement|règlement)|Betaal datum|Fecha de pago)"]
        meets: dates-in-order
    paths:
      - //LegalMonetaryTotal/../DueDate
      - (//PaymentMeans/PaymentDueDate)[1]
      - (//SpecifiedTradePaymentTerms/DueDateDateTime)[1]

  supplier_name:
    type: organization
    description: Who sold the goods or services
    required: true
    widen: false
    party: supplier
    paths:
      - //AccountingSupplierParty/Party/PartyLegalEntity/RegistrationName
      - //AccountingSupplierParty/Party/PartyName[1]/Name
      - //SellerTradeParty/Name

  supplier_vat_id:
    type: vat-id
    description: The supplier's VAT number
    widen: false
    trust_data: true
    not_phrases: *customers-vat
    not_parties: [customer, delivery, agent]
    any_value: true
    party: supplier
    otherwise:
      - {labels: *vat-labels, whole_label: true, not_near: &customers ["(Customer|Client|Kunden|Klant|Debiteur|Cliente|Kund) (no|nr|number|nummer|id)"]}
      - {any_value: true, not_near: *customers}
      - {any_value: true, sure: false}
    paths:
      - //AccountingSupplierParty/Party/PartyTaxScheme[TaxScheme/ID='VAT']/CompanyID
      - //SellerTradeParty/SpecifiedTaxRegistration/ID[@schemeID='VA']

  supplier_number: {type: identifier, description: "The supplier's number in your own table, if one is loaded"}

  supplier_address:
    type: postal-address
    description: The supplier's postal address
    expected: true
    minor: true
    widen: false
    party: supplier
    paths:
      - //AccountingSupplierParty/Party/PostalAddress/(StreetName, BuildingNumber, AdditionalStreetName, PostalZone, CityName, Country/IdentificationCode)
      - //SellerTradeParty/PostalTradeAddress/(LineOne, LineTwo, LineThree, PostcodeCode, CityName, CountryID)

  customer_name:
    type: organization
    description: The company, or else the person, who is billed
    expected: true
    widen: false
    party: customer
    otherwise: [{party: delivery, sure: false}]
    paths:
      - //AccountingCustomerParty/Party/PartyLegalEntity/RegistrationName
      - //AccountingCustomerParty/Party/PartyName[1]/Name
      - //BuyerTradeParty/Name

  customer_vat_id:
    type: vat-id
    description: The customer's VAT number
    minor: true
    widen: false
    trust_data: true
    phrases: *customers-vat
    otherwise: [{any_value: true, party: customer}, {labels: *vat-labels, party: customer, whole_label: true}]
    paths:
      - //AccountingCustomerParty/Party/PartyTaxScheme[TaxScheme/ID='VAT']/CompanyID
      - //BuyerTradeParty/SpecifiedTaxRegistration/ID[@schemeID='VA']

  customer_address:
    type: postal-address
    description: The customer's postal address
    expected: true
    minor: true
    widen: false
    party: customer
    paths:
      - //AccountingCustomerParty/Party/PostalAddress/(StreetName, BuildingNumber, AdditionalStreetName, PostalZone, CityName, Country/IdentificationCode)
      - //BuyerTradeParty/PostalTradeAddress/(LineOne, LineTwo, LineThree, PostcodeCode, CityName, CountryID)

  order_number:
    type: identifier
    description: The number of the customer's order
    minor: true
    widen: false
    whole_label: true
    pick: first
    labels:
      - "([Your|Customer] (P O|Purchase order) [no|number|ref]|Your order [no|number|ref])"
      - "([Ihre] Bestell (nummer|nr)|[Ihre] Bestellung [Nr])"
      - "([N|Nº|No|Numéro] [de] [votre] [bon de] commande [n|nº|no]|Uw (order|bestel) (nummer|nr)|Inkooporder [nummer])"
      - "([N|Nº|No|Número] [de] [su] pedido|[N|Nº|Numero] [Vs|Vostro] ordine [n|nº]|Ert order (nummer|nr))"
    otherwise:
      - {labels: ["Order (no|nr|number|nummer|id)", "Auftrag[s] (nummer|nr)", Bestel nummer], whole_label: true, pick: first}
      - {phrases: ["(your order|Bestellung Nr|commande n) {}"], pick: first}
    paths: [//LegalMonetaryTotal/../OrderReference/ID, "(//BuyerOrderReferencedDocument[not(ancestor::IncludedSupplyChainTradeLineItem)]/*[self::IssuerAssignedID or self::ID])[1]"]

  payment_reference:
    type: identifier
    description: What to quote with the payment
    minor: true
    widen: false
    whole_label: true
    pick: first
    labels: ["(Payment|Remittance) (reference|ref)", "(Verwendungszweck|Zahlungs referenz|Referenz bitte bei Zahlung angeben)", Référence (de|du) paiement,
             "(Betalings kenmerk|Gestructureerde mededeling)", Referencia de pago, "Riferimento [di] pagamento", "OCR [nummer|nr|referens]"]
    paths: ["(//PaymentMeans/PaymentID)[1]", "(//PaymentReference[../InvoiceCurrencyCode])[1]"]

  payment_terms:
    type: text
    description: The terms of payment, in the invoice's own words
    minor: true
    widen: false
    whole_label: true
    pick: first
    labels: ["([Payment] Terms|Terms of payment)", "Zahlungs (bedingung[en]|kondition[en])", "Conditions de (paiement|règlement)",
             "Betalings (termijn|voorwaarde[n|nº]|conditie[s])", "(Condiciones|Forma) de pago", "(Condizioni|Termini|Modalità) di pagamento", Betalnings villkor]
    paths: ["(//LegalMonetaryTotal/../PaymentTerms/Note)[1]", "(//SpecifiedTradePaymentTerms/Description)[1]"]

  iban:
    type: iban
    description: The IBAN of the account to pay into
    widen: false
    any_value: true
    pick: first
    not_parties: [customer, delivery]
    not_after: &debit  # the account that is debited often has no other mark
      - "(Direct debit|[will be] (debited|collected)|Mandate (reference|ref|id|no))"
      - "(*lastschrift*|Bankeinzug|abgebucht|eingezogen|abbuchen|einziehen|(buchen|ziehen) wir|wir (buchen|ziehen)|Mandat[s] [referenz*|nummer|id])"
      - "(Prélèvement|prélevé*|Référence [unique] (de|du) mandat|RUM|*incasso|geïncasseerd|afgeschreven|Machtiging*)"
      - "(Domiciliación|domiciliado|Cuenta de cargo|Adeudo|Addebito|addebitat*|Autogiro)"
    not_phrases: &own-account
      - "(Käufer|Kunden|Ihre[r]|Your|Customer|Debtor|Votre|Uw|Su|Vostro) IBAN [Nr] {}"
      - "IBAN [des|du|del] (Käufers|Kunden|Zahlers|client[e]|débiteur) {}"
      - "(from your [bank] account|(von Ihrem|Ihr) [Bank] Konto|sur votre compte|van uw [bank] rekening|en su cuenta|sul (Suo|Vostro) conto|från ert konto) ... {}"
    otherwise:
      - {labels: ["IBAN [no|nr|number|nummer]"], whole_label: true, pick: first, not_after: *debit, not_phrases: *own-account}
      - {any_value: true, pick: first, not_parties: [customer, delivery], not_phrases: *own-account, sure: false}
    paths:
      - (//PaymentMeans/PayeeFinancialAccount/ID[not(substring(., 1, 1) >= 0) and substring(., 3, 2) >= 0])[1]
      - (//PayeePartyCreditorFinancialAccount/IBANID)[1]

  currency:
    type: currency
    description: The invoice's currency, as an ISO 4217 code
    expected: true
    widen: false
    whole_label: true
    pick: first
    labels: ["[Invoice] Currency", "([Rechnungs] Währung|Beträge in)", Devise, Valuta, Moneda, Divisa]
    otherwise: [{any_value: true, pick: commonest}]
    paths: [//LegalMonetaryTotal/../DocumentCurrencyCode, //InvoiceCurrencyCode]

  # The three totals prefer the largest figures that add up, wherever several carry their labels.
  net_amount:
    <<: *amount
    description: The total before tax
    labels: *net
    meets: adds-up
    pick: largest
    otherwise:
      - {labels: *subtotal, whole_label: true, meets: adds-up, pick: largest}
      - {any_value: true, meets: adds-up, pick: largest}
      - {labels: *net, whole_label: true, figure: last, pick: last}
      - {labels: *subtotal, whole_label: true, figure: last, pick: last, sure: false}
    derive: "subtotal + first(charges, 0) - first(discounts, 0)"
    paths:
      - //LegalMonetaryTotal/TaxExclusiveAmount
      - //TaxBasisTotalAmount[1]

  tax_amount:
    <<: *amount
    description: The total tax
    labels: *all-tax
    meets: adds-up
    pick: largest
    otherwise:
      - {labels: *a-tax, whole_label: true, figure: last, combine: sum, meets: adds-up}
      - {labels: *a-tax, whole_label: true, meets: adds-up, pick: largest}
      - {labels: *all-tax, whole_label: true, figure: last, combine: sum, meets: adds-up}
      - {labels: *all-tax, whole_label: true, figure: last, pick: last}
      - {labels: *tax-within, whole_label: true, figure: last, combine: sum}
      - {labels: *a-tax, whole_label: true, figure: last, combine: sum, sure: false}
    paths:
      - //LegalMonetaryTotal/../TaxTotal/TaxAmount[not(@currencyID != //DocumentCurrencyCode)]
      - //TaxTotalAmount[not(@currencyID != //InvoiceCurrencyCode)]

  total_amount:
    <<: *amount
    description: The total with tax, before any prepayment or earlier balance
    required: true
    labels: *total
    meets: adds-up
    pick: largest
    otherwise:
      - {labels: *bare-total, whole_label: true, meets: adds-up, pick: largest}
      - {any_value: true, meets: adds-up, pick: largest}
      - {labels: *total, whole_label: true, figure: last, pick: last}
      - {labels: *bare-total, whole_label: true, figure: last, pick: last, sure: false}
      - {labels: *due, whole_label: true, figure: last, pick: last, sure: false}
    paths:
      - //LegalMonetaryTotal/TaxInclusiveAmount
      - //GrandTotalAmount[1]

  amount_due:
    <<: *amount
    description: What is left to pay, where the invoice says so
    minor: true
    labels: *due
    pick: last
    paths: [//LegalMonetaryTotal/PayableAmount, "//DuePayableAmount[1]"]

  subtotal:
    <<: *amount
    internal: true
    labels: *subtotal
    pick: last
    paths: [//LegalMonetaryTotal/LineExtensionAmount, //GrandTotalAmount/../LineTotalAmount]

  charges:
    <<: *amount
    internal: true
    labels: ["(Gesamtbetrag der|Summe [der]) Zuschläge", "Total (charges|frais)"]
    pick: last
    otherwise:
      - whole_label: true
        figure: last
        combine: sum
        labels:
          - "(Shipping [and] [handling|costs|charges]|Delivery [charge[s]|fee|costs]|Freight|Carriage|Postage [and packing]|Handling [fee])"
          - "[zzgl] (Versand|Fracht|Transport|Verpackung[s]|Porto|Liefer) [kosten|pauschale]"
          - "(Frais de (port|livraison|transport)|Port|(Verzend|Bezorg|Vracht|Administratie) kosten|Gastos de envío|Portes)"
          - "(Spese [di] (trasporto|spedizione|incasso)|Spedizione|Frakt|(Faktura|Expeditions) avgift)"
    paths: [//LegalMonetaryTotal/ChargeTotalAmount, //GrandTotalAmount/../ChargeTotalAmount]

  discounts:
    <<: *amount
    internal: true
    sign: positive
    labels: ["(Gesamtbetrag der|Summe [der]) Abschläge", "Total (discount[s]|allowances|remise[s])"]
    pick: last
    otherwise:
      - whole_label: true
        figure: last
        combine: sum
        labels: ["[less] [# %] Discount", "[abzgl|abzüglich] [# %] [Sonder] (Rabatt|Nachlass)", "Remise [globale|commerciale]", Korting, Descuento, Sconto]
    paths: [//LegalMonetaryTotal/AllowanceTotalAmount, //GrandTotalAmount/../AllowanceTotalAmount]

  lines:
    type: rows
    description: The items that are billed
    expected: true
    widen: false
    paths: [//InvoiceLine | //CreditNoteLine, //IncludedSupplyChainTradeLineItem]
    row_checks:  # a unit price may itself be rounded
      - "near(abs(quantity * unit_price) * (1 - abs(first(discount, 0))), abs(amount), 0.011 + 0.005 * abs(quantity))"
    columns:
      description:
        type: text
        description: The item's name, without the codes or notes under it
        required: true
        take: wrapped
        labels:
          - "[Item|Product|Service] Description [...]"
          - "(*beschreibung|*bezeichnung|Désignation|Libellé|*omschrijving|Beschrijving|Descripción|Concepto|Descrizione|Beskrivning|Benämning) [...]"
          - "(Item[s]|Product[s]|Service[s]) [name|details|and services|service]"
          - "(Details|Particulars|Activity|Title|Name|Artikel|Produkt|Leistung[en]|Position|Produit[s]|Article|Prestation[s]|Dienst[en])"
          - "(Artículo|Producto|Servicio|Articolo|Prodotto|Specifikation|Text|Tjänst)"
        paths: [Item/Name, Item/Description, SpecifiedTradeProduct/Name]
      quantity:
        type: number
        description: How many
        labels:
          - "(Quantity|Qty|Menge|Anzahl|Anz|Quantité|Qté|Aantal|Hoeveelheid|Cantidad|Cant|Quantità|Q tà|[Lev] Antal) [...]"
          - "(Hours|Hrs [Qty]|Units|Stunden|Stück|Stk|Heures|Nombre|Uren|Uds|Unidades|Horas|Ore|Timmar)"
        paths: [InvoicedQuantity | CreditedQuantity, "*/BilledQuantity"]
      unit_price:
        type: money
        scaled: false
        description: The price of one unit
        labels:
          - "(Unit (price|cost|rate)|Price (each|per)|(Einzel|Stück|E) preis|Preis (pro|je|Einheit)|Prix unit*|P U|(Stuk[s]|Eenheids) prijs|Prijs per) [...]"
          - "((Precio|Prezzo) (unit*|ud)|À pris|Styck pris) [...]"
          - "[Net|Netto] (Price|Rate|Each|Cost|Preis|Prix|Tarif|Prijs|Tarief|Precio|Prezzo|Pris) [net|netto|EUR|USD|GBP|SEK|CHF]"
        paths: [Price/PriceAmount, "*/NetPriceProductTradePrice/ChargeAmount", "*/GrossPriceProductTradePrice/ChargeAmount"]
      discount:
        type: percent
        description: The discount on the line
        minor: true
        labels: ["[%] (Discount|Disc|Rabatt|Remise|Rem|Korting|Descuento|Dto|Sconto) [%]"]
        paths: ["AllowanceCharge[ChargeIndicator='false']/MultiplierFactorNumeric", "*/SpecifiedTradeAllowanceCharge[ChargeIndicator='false' or ChargeIndicator/Indicator='false']/CalculationPercent"]
      tax_rate:
        type: percent
        description: The line's rate of tax
        minor: true
        labels: ["[%|Taux [de]] (VAT|Tax|GST|USt|MwSt|Steuer|TVA|BTW|IVA|Moms) [rate|satz|sats|tarief] [%]", Aliquota]
        paths: [Item/ClassifiedTaxCategory/Percent, "*/ApplicableTradeTax/RateApplicablePercent | */ApplicableTradeTax/ApplicablePercent"]
      amount:
        type: money
        scaled: false
        description: The line's total
        required: true
        labels:
          - "(Net (amount|total|value)|Netto [betrag|wert|summe]|(Total|Montant|Prix) H T|Imponibile) [EUR|USD|GBP|SEK|CHF]"
          - "([Line|Total|Extended] (Amount|Total)|(Total|Extended) price|Subtotal|(Gesamt|Positions) [betrag|preis|summe]|Betrag|Summe|Entgelt) [...]"
          - "(Montant|Bedrag|[Sub] Totaal [prijs]|Prijs (incl|excl) BTW|Importe|Importo|Totale|Belopp|Summa|Totalt) [...]"
        not_column: ["(VAT|Tax) amount", "(USt|MwSt|Steuer) betrag", Montant TVA, BTW bedrag]
        paths: [LineExtensionAmount, "*/*/LineTotalAmount"]

  tax_rates:
    type: rows
    description: The tax at each rate
    expected: true
    minor: true
    widen: false
    paths: [//LegalMonetaryTotal/../TaxTotal/TaxSubtotal, "//ApplicableTradeTax[../InvoiceCurrencyCode]"]
    row_checks: ["near(base * rate, tax, 0.051)"]
    derive: tax_lines
    columns:
      rate:
        type: percent
        description: The rate
        required: true
        labels: ["[%|Taux [de]] (VAT|Tax[e]|GST|USt|MwSt|Steuer|TVA|BTW|IVA|Moms) [rate|satz|sats|tarief] [%]", "(Rate|Satz|Taux|Tarief|Tipo|Aliquota)"]
        paths: [TaxCategory/Percent, Percent, RateApplicablePercent | ApplicablePercent]
      base:
        type: money
        scaled: false
        description: The amount that is taxed at it
        required: true
        labels: ["(Net|Taxable|Base|Basis*|Netto*|Grondslag|Imponibile|*underlag) [...]"]
        paths: [TaxableAmount, BasisAmount]
      tax:
        type: money
        scaled: false
        description: The tax on that
        required: true
        labels: *all-tax
        paths: [TaxAmount, CalculatedAmount]

  tax_lines:  # "VAT 20%" with its amount, where no table has the rates
    type: rows
    internal: true
    widen: false
    paths: [//LegalMonetaryTotal/../TaxTotal/TaxSubtotal]  # so that data is never read line by line
    columns:
      rate:
        type: percent
        required: true
        phrases:
          - "(V A T|Tax|GST|USt|MwSt|*steuer|T V A|BTW|I V A|Imposta|Moms) [at|à|al|hoog|laag] {}"
          - "{} (V A T|Tax|GST|USt|MwSt|*steuer|T V A|BTW|I V A|Moms)"
      base: {type: money, scaled: false, phrases: ["% (of|on|von|auf|aus|sur|over|sobre|su|på) {}"]}
      tax: {type: money, scaled: false, required: true, any_value: true, pick: last}

checks:
  - name: adds-up
    holds: near(net_amount + tax_amount, total_amount, 0.011)
    confirms: true
    message: The net amount and the tax do not make the total
  - name: adds-up-without-tax
    holds: present(tax_amount) or near(net_amount, total_amount, 0.011)
    message: The total differs from the net amount, and no tax was found
  - name: totals-found
    holds: present(total_amount) or (present(net_amount) and present(tax_amount))
    message: No total was found, so the net amount or the tax may have been missed too
  - name: lines-add-up
    holds: >-
      near(sum(lines.amount), total_amount, 0.02)
      or near(sum(lines.amount), first(net_amount, total_amount), 0.02)
      or near(sum(lines.amount) + first(charges, 0) - first(discounts, 0), first(net_amount, total_amount), 0.02)
      or near(sum(lines.amount), first(subtotal, total_amount), 0.02)
    confirms: true
    message: The lines, with any discounts and charges, do not add up to the net amount
  - name: rates-add-up
    holds: near(sum(tax_rates.tax), tax_amount, 0.02)
    level: warning
    message: The tax at each rate does not add up to the total tax
  - name: dates-in-order
    holds: invoice_date <= due_date
    message: It is due before it was issued
  - name: supplier-vat-id
    holds: valid('vatin', supplier_vat_id)
    level: warning
    message: The supplier's VAT number lacks its country, or its check digit does not fit
