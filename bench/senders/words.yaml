# For each language and slot: the labels among which a sender chooses, then a sentence with the value at {}.
# Vague labels ("Date", "Total") stand under several slots on purpose. One sender never uses a label twice.
en:
  locale: en_GB
  currencies: ["£{}", "GBP {}", "${}", "{}"]
  companies: [Ltd, plc, "& Co", Inc]
  streets: ["{number} {name} Road", "{number} {name} Street", "{number} {name} Lane"]
  extra_lines: ["Flat {number}", "{name} House", "Unit {number}"]
  notice: This document is fictitious.
  cover: [Cover sheet, Please pass the enclosed pages to the addressee., Received]
  table: [Item, Units, Value]
  titles: {purchase: Purchase note|We have bought for you|Contract note - BUY, sale: Sale note|We have sold for you|Contract note - SELL, renewal: Renewal notice|Your cover is ending|Invitation to renew, delivery: Delivery form|Dispatch advice|Consignment record}
  boilerplate:
    - Please keep this for your records.
    - Tell us within 14 days if anything here is wrong.
    - Our offices are open on weekdays from 9 to 17.
    - Late payment carries a charge of 25.00 for each reminder.
    - Our terms of 1 March 2024 apply.
    - This was produced by machine and needs no signature.
    - Calls may be recorded for training.
    - Liability is limited to 50,000.00 in any one year.
    - Thank you for your continued custom.
    - Errors and omissions excepted.
  slots:
    contract_number: Contract no|Bargain|Reference|Deal ticket|We booked this deal under {}.
    client: Client|Name|On behalf of|Holder|We acted on the instructions of {}.
    trade_date: Trade date|Date|Dealt|Executed|Your order was filled on {}.
    settlement_date: Settlement date|Value date|Due|Settles|The money changes hands on {}.
    quantity: Quantity|Shares|Nominal|Number|The order covered {} shares.
    commission: Commission|Brokerage|Charges|Our fee|For our work we take {}.
    net: Net amount|Total|Amount|Consideration|All told, this comes to {}.
    gross: Gross amount|Total|Amount|Consideration|Before charges the shares stood at {}.
    duty: Stamp duty|Levy|Charges|The exchange levies {}.
    account: Account|Reference|Customer no|Our ref|Quote {} when you write to us.
    adviser: Adviser|Name|Contact|Handled by|Your questions go to {}.
    printed: Printed|Date|Issued|As at|We wrote this on {}.
    policy_number: Policy number|Reference|Certificate|Cover no|This concerns your policy {}.
    policyholder: Policyholder|Name|Insured|Member|The cover is held by {}.
    insured_address: Insured address|Property|Premises|Risk location|We insure the home at {}.
    renewal_date: Renewal date|Date|Due|Cover starts|A new year of cover begins on {}.
    excess: Excess|Deductible|You bear|Of each claim you pay the first {}.
    adjustment: Change|Adjustment|Difference|Against last year that makes {}.
    premium: Premium|Total|Amount|To pay|The coming year will cost {}.
    reply_by: Reply by|Due|Offer ends|Let us hear from you by {}.
    last_premium: Last year|Premium|Amount|Previously|A year ago you paid {}.
    delivery_number: Delivery no|Reference|Docket|Waybill|The shipment travels as {}.
    consignee: Consignee|Company|Deliver to|Receiver|The goods are meant for {}.
    delivery_address: Delivery address|Site|Drop point|Destination|Unload at {}.
    delivery_date: Delivery date|Date|Arrives|Due|Expect the lorry on {}.
    packages: Packages|Number|Pieces|Cartons|We packed {} cartons.
    weight: Weight (kg)|Gross kg|Mass in kg|The load weighs {} kg.
    total: Total|Goods value|Amount|Sum|Together the goods are worth {}.
    carrier: Carrier|Company|Haulier|Transport is by {}.
    pallets: Pallets|Number|Pieces|Please return {} pallets.
    freight: Freight|Amount|Carriage|Transport adds {}.
de:
  locale: de_DE
  currencies: ["{} €", "EUR {}", "{} EUR", "{}"]
  companies: [GmbH, AG, KG]
  streets: ["{name}straße {number}", "{name}weg {number}"]
  extra_lines: ["Haus {name}", "Wohnung {number}"]
  notice: Dieses Dokument ist frei erfunden (fictitious).
  cover: [Deckblatt, Bitte leiten Sie die folgenden Seiten weiter., Eingang]
  table: [Position, Einheiten, Wert]
  titles: {purchase: Kaufabrechnung|Wertpapier Abrechnung Kauf, sale: Verkaufsabrechnung|Wertpapier Abrechnung Verkauf, renewal: Beitragsrechnung|Verlängerung Ihres Vertrags, delivery: Lieferschein|Versandanzeige}
  boilerplate:
    - Bitte bewahren Sie dieses Schreiben auf.
    - Einwände erheben Sie bitte binnen 14 Tagen.
    - Sie erreichen uns werktags von 8 bis 18 Uhr.
    - Jede Mahnung kostet 7,50 zusätzlich.
    - Es gelten unsere Bedingungen vom 1. März 2024.
    - Dieses Schreiben ist ohne Unterschrift gültig.
    - Wir danken für Ihr Vertrauen.
    - Irrtum vorbehalten.
  slots:
    contract_number: Auftragsnummer|Referenz|Abrechnung Nr|Wir führen das Geschäft unter {}.
    client: Kunde|Name|Depotinhaber|Wir handelten im Auftrag von {}.
    trade_date: Handelstag|Datum|Schlusstag|Ausgeführt wurde am {}.
    settlement_date: Valuta|Fällig|Wertstellung|Gebucht wird zum {}.
    quantity: Stück|Anzahl|Nominale|Gehandelt wurden {} Aktien.
    commission: Provision|Gebühren|Courtage|Für unsere Arbeit berechnen wir {}.
    net: Ausmachender Betrag|Summe|Betrag|Unter dem Strich ergibt das {}.
    gross: Kurswert|Summe|Betrag|Vor Kosten waren es {}.
    duty: Börsenentgelt|Gebühren|Die Börse verlangt {}.
    account: Kundennummer|Referenz|Unser Zeichen|Bitte nennen Sie stets {}.
    adviser: Berater|Name|Bearbeitet von|Fragen beantwortet {}.
    printed: Gedruckt|Datum|Stand|Erstellt haben wir dies am {}.
    policy_number: Versicherungsschein|Referenz|Police|Es geht um Ihren Vertrag {}.
    policyholder: Versicherungsnehmer|Name|Mitglied|Den Schutz genießt {}.
    insured_address: Versicherungsort|Objekt|Risikoanschrift|Versichert ist das Haus in {}.
    renewal_date: Hauptfälligkeit|Datum|Fällig|Das neue Jahr beginnt am {}.
    excess: Selbstbehalt|Eigenanteil|Je Schaden tragen Sie {}.
    adjustment: Änderung|Anpassung|Gegenüber dem Vorjahr macht das {}.
    premium: Jahresbeitrag|Summe|Betrag|Das kommende Jahr kostet {}.
    reply_by: Antwort bis|Fällig|Melden Sie sich bis zum {}.
    last_premium: Vorjahr|Betrag|Bisher|Zuletzt zahlten Sie {}.
    delivery_number: Lieferschein Nr|Referenz|Sendung|Die Sendung läuft unter {}.
    consignee: Empfänger|Firma|Lieferung an|Die Ware ist bestimmt für {}.
    delivery_address: Lieferanschrift|Abladestelle|Ziel|Abgeladen wird in {}.
    delivery_date: Liefertag|Datum|Ankunft|Der Wagen kommt am {}.
    packages: Packstücke|Anzahl|Kolli|Gepackt sind {} Kartons.
    weight: Gewicht (kg)|Brutto kg|Die Ladung wiegt {} kg.
    total: Warenwert|Summe|Betrag|Zusammen kostet die Ware {}.
    carrier: Spedition|Firma|Den Transport besorgt {}.
    pallets: Paletten|Anzahl|Bitte tauschen Sie {} Paletten.
    freight: Fracht|Betrag|Für den Transport kommen {} hinzu.
fr:
  locale: fr_FR
  currencies: ["{} €", "{} EUR", "{}"]
  companies: [SARL, SA, SAS]
  streets: ["{number} rue {name}", "{number} avenue {name}"]
  extra_lines: ["Résidence {name}", "Appartement {number}"]
  notice: Ce document est fictif (fictitious).
  cover: [Page de garde, Merci de transmettre les pages suivantes., Reçu]
  table: [Désignation, Unités, Valeur]
  titles: {purchase: Avis d'achat|Avis d'opéré - achat, sale: Avis de vente|Avis d'opéré - vente, renewal: Avis d'échéance|Renouvellement du contrat, delivery: Bon de livraison|Avis d'expédition}
  boilerplate:
    - Document à conserver sans limite de durée.
    - Toute réclamation doit nous parvenir sous 30 jours.
    - Nos bureaux sont ouverts du lundi au vendredi.
    - Tout retard entraîne une indemnité de 40,00.
    - Nos conditions du 1 mars 2024 sont applicables.
    - Nous vous remercions de votre confiance.
    - Sauf erreur ou omission.
  slots:
    contract_number: Numéro d'ordre|Référence|Opération|Nous avons inscrit cet ordre sous {}.
    client: Client|Nom|Titulaire|Nous avons agi pour {}.
    trade_date: Négocié le|Date|Exécution|Votre ordre a été exécuté le {}.
    settlement_date: Règlement|Échéance|Date de valeur|Les fonds circuleront le {}.
    quantity: Quantité|Nombre|Titres|L'ordre portait sur {} actions.
    commission: Courtage|Frais|Commission|Nous retenons pour nos soins {}.
    net: Montant net|Total|Montant|Tout compris, cela fait {}.
    gross: Montant brut|Total|Montant|Avant frais les titres valaient {}.
    duty: Taxe|Frais|La bourse prélève {}.
    account: Compte|Référence|Dossier|Rappelez toujours {} dans vos lettres.
    adviser: Conseiller|Nom|Suivi par|Vos questions vont à {}.
    printed: Édité le|Date|Situation au|Nous écrivons ceci le {}.
    policy_number: Police|Référence|Contrat|Il s'agit de votre contrat {}.
    policyholder: Assuré|Nom|Sociétaire|La garantie profite à {}.
    insured_address: Lieu du risque|Bien assuré|Habitation|Nous assurons le logement sis {}.
    renewal_date: Date d'effet|Date|Échéance|Une nouvelle année commence le {}.
    excess: Franchise|À votre charge|Par sinistre vous supportez {}.
    adjustment: Variation|Écart|Par rapport à l'an passé cela fait {}.
    premium: Cotisation|Total|Montant|L'année à venir coûtera {}.
    reply_by: Réponse avant|Échéance|Répondez avant le {}.
    last_premium: An passé|Montant|Vous aviez payé {}.
    delivery_number: Bon no|Référence|Expédition|L'envoi voyage sous {}.
    consignee: Destinataire|Société|Livré à|La marchandise est pour {}.
    delivery_address: Adresse de livraison|Lieu|Site|Déchargez au {}.
    delivery_date: Livraison le|Date|Arrivée|Le camion passera le {}.
    packages: Colis|Nombre|Nous avons emballé {} cartons.
    weight: Poids (kg)|Masse en kg|Le chargement pèse {} kg.
    total: Valeur totale|Total|Montant|L'ensemble vaut {}.
    carrier: Transporteur|Société|Le transport est confié à {}.
    pallets: Palettes|Nombre|Merci de rendre {} palettes.
    freight: Port|Montant|Le transport ajoute {}.
sv:
  locale: sv_SE
  currencies: ["{} kr", "SEK {}", "{}"]
  companies: [AB, HB]
  streets: ["{name}gatan {number}", "{name}vägen {number}"]
  extra_lines: ["Kvarteret {name}", "Lägenhet {number}"]
  notice: Detta dokument är påhittat (fictitious).
  cover: [Försättsblad, Lämna de följande sidorna till mottagaren., Inkom]
  table: [Post, Enheter, Värde]
  titles: {purchase: Köpnota|Avräkningsnota köp, sale: Säljnota|Avräkningsnota sälj, renewal: Förnyelsebesked|Dags att förnya, delivery: Följesedel|Leveransbesked}
  boilerplate:
    - Spara detta besked.
    - Hör av dig inom 10 dagar om något är fel.
    - Vi har öppet vardagar mellan 8 och 17.
    - En påminnelse kostar 60,00 extra.
    - Våra villkor från 1 mars 2024 gäller.
    - Tack för att du har valt oss.
    - Med reservation för tryckfel.
  slots:
    contract_number: Notanummer|Referens|Order|Affären är bokförd som {}.
    client: Kund|Namn|Innehavare|Vi handlade på uppdrag av {}.
    trade_date: Affärsdag|Datum|Avslut|Din order gick igenom den {}.
    settlement_date: Likviddag|Förfaller|Pengarna flyttas den {}.
    quantity: Antal|Aktier|Volym|Ordern gällde {} aktier.
    commission: Courtage|Avgift|För vårt arbete tar vi {}.
    net: Likvid|Summa|Belopp|Allt som allt blir det {}.
    gross: Köpeskilling|Summa|Belopp|Före avgifter var värdet {}.
    duty: Börsavgift|Avgift|Börsen tar ut {}.
    account: Kundnummer|Referens|Ange {} när du skriver till oss.
    adviser: Handläggare|Namn|Frågor besvaras av {}.
    printed: Utskrivet|Datum|Vi skrev detta den {}.
    policy_number: Försäkringsnummer|Referens|Avtal|Det gäller din försäkring {}.
    policyholder: Försäkringstagare|Namn|Medlem|Skyddet innehas av {}.
    insured_address: Försäkringsställe|Bostad|Vi försäkrar hemmet på {}.
    renewal_date: Förnyelsedag|Datum|Förfaller|Ett nytt år börjar den {}.
    excess: Självrisk|Egen del|Vid varje skada betalar du {}.
    adjustment: Ändring|Skillnad|Mot förra året blir det {}.
    premium: Årspremie|Summa|Belopp|Nästa år kostar {}.
    reply_by: Svara senast|Förfaller|Hör av dig före den {}.
    last_premium: Förra året|Belopp|Senast betalade du {}.
    delivery_number: Sändningsnummer|Referens|Sedel|Sändningen går som {}.
    consignee: Mottagare|Företag|Godset ska till {}.
    delivery_address: Leveransadress|Lossningsplats|Lossa vid {}.
    delivery_date: Leveransdag|Datum|Ankomst|Bilen kommer den {}.
    packages: Kolli|Antal|Vi har packat {} kartonger.
    weight: Vikt (kg)|Brutto kg|Lasten väger {} kg.
    total: Varuvärde|Summa|Belopp|Tillsammans är varorna värda {}.
    carrier: Speditör|Företag|Transporten sköts av {}.
    pallets: Pallar|Antal|Lämna tillbaka {} pallar.
    freight: Frakt|Belopp|Transporten kostar {}.
