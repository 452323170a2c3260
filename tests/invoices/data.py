"""One fictitious invoice in each syntax of data, and as a page."""

import io

import pypdfium2 as pdfium

from tests.making import pdf

IBAN, OTHER_IBAN, VAT_ID = "DE89370400440532013000", "DE02120300000000202051", "DE136695976"
VALUES = {
    "kind": "invoice",
    "invoice_number": "R-2031-17",
    "invoice_date": "2031-05-03",
    "due_date": "2031-06-02",
    "supplier_name": "Linde Werkstatt GmbH",
    "supplier_vat_id": VAT_ID,
    "supplier_address": "Hofweg 3, 12345, Altstadt, DE",
    "customer_name": "Seehaus AG",
    "iban": IBAN,
    "currency": "EUR",
    "net_amount": "1500.00",
    "tax_amount": "285.00",
    "total_amount": "1785.00",
    "lines": [
        {
            "description": "Regal",
            "quantity": "2",
            "unit_price": "750.00",
            "discount": None,
            "tax_rate": "0.19",
            "amount": "1500.00",
        }
    ],
    "tax_rates": [{"rate": "0.19", "base": "1500.00", "tax": "285.00"}],
}
UBL = f"""<?xml version="1.0"?>
<Invoice xmlns="urn:example:ubl" xmlns:b="urn:example:basic">
<b:ID>R-2031-17</b:ID><b:IssueDate>2031-05-03</b:IssueDate><b:DueDate>2031-06-02</b:DueDate>
<b:InvoiceTypeCode>380</b:InvoiceTypeCode><b:DocumentCurrencyCode>EUR</b:DocumentCurrencyCode>
<BillingReference><InvoiceDocumentReference><b:ID>R-2031-01</b:ID></InvoiceDocumentReference></BillingReference>
<AccountingSupplierParty><Party><PartyName><Name>Linde</Name></PartyName>
<PostalAddress><StreetName>Hofweg 3</StreetName><CityName>Altstadt</CityName><PostalZone>12345</PostalZone>
<Country><IdentificationCode>DE</IdentificationCode></Country></PostalAddress>
<PartyTaxScheme><CompanyID>12/345/67890</CompanyID><TaxScheme><ID>FC</ID></TaxScheme></PartyTaxScheme>
<PartyTaxScheme><CompanyID>{VAT_ID}</CompanyID><TaxScheme><ID>VAT</ID></TaxScheme></PartyTaxScheme>
<PartyLegalEntity><RegistrationName>Linde Werkstatt GmbH</RegistrationName></PartyLegalEntity></Party></AccountingSupplierParty>
<AccountingCustomerParty><Party><PartyName><Name>Seehaus AG</Name></PartyName></Party></AccountingCustomerParty>
<PaymentMeans><PayeeFinancialAccount><ID>5050-1055</ID></PayeeFinancialAccount></PaymentMeans>
<PaymentMeans><PayeeFinancialAccount><ID>{IBAN}</ID></PayeeFinancialAccount></PaymentMeans>
<TaxTotal><TaxAmount currencyID="SEK">3100.00</TaxAmount></TaxTotal>
<TaxTotal><TaxAmount currencyID="EUR">285.00</TaxAmount><TaxSubtotal><TaxableAmount>1500.00</TaxableAmount>
<TaxAmount>285.00</TaxAmount><TaxCategory><Percent>19</Percent></TaxCategory></TaxSubtotal></TaxTotal>
<LegalMonetaryTotal><TaxExclusiveAmount currencyID="EUR">1500.00</TaxExclusiveAmount>
<TaxInclusiveAmount currencyID="EUR">1785.00</TaxInclusiveAmount></LegalMonetaryTotal>
<InvoiceLine><InvoicedQuantity unitCode="C62">2</InvoicedQuantity><LineExtensionAmount>1500.00</LineExtensionAmount>
<Item><Name>Regal</Name><ClassifiedTaxCategory><Percent>19</Percent></ClassifiedTaxCategory></Item>
<Price><PriceAmount>750.00</PriceAmount></Price></InvoiceLine></Invoice>"""
CII = f"""<?xml version="1.0"?>
<r:CrossIndustryInvoice xmlns:r="urn:example:cii">
<r:ExchangedDocument><ID>R-2031-17</ID><TypeCode>380</TypeCode>
<IssueDateTime><DateTimeString format="102">20310503</DateTimeString></IssueDateTime></r:ExchangedDocument>
<r:SupplyChainTradeTransaction><IncludedSupplyChainTradeLineItem><SpecifiedTradeProduct><Name>Regal</Name></SpecifiedTradeProduct>
<SpecifiedLineTradeAgreement><NetPriceProductTradePrice><ChargeAmount>750.00</ChargeAmount></NetPriceProductTradePrice></SpecifiedLineTradeAgreement>
<SpecifiedLineTradeDelivery><BilledQuantity>2</BilledQuantity></SpecifiedLineTradeDelivery>
<SpecifiedLineTradeSettlement><ApplicableTradeTax><RateApplicablePercent>19</RateApplicablePercent></ApplicableTradeTax>
<SpecifiedTradeSettlementLineMonetarySummation><LineTotalAmount>1500.00</LineTotalAmount></SpecifiedTradeSettlementLineMonetarySummation>
</SpecifiedLineTradeSettlement></IncludedSupplyChainTradeLineItem>
<ApplicableHeaderTradeAgreement><SellerTradeParty><Name>Linde Werkstatt GmbH</Name>
<PostalTradeAddress><PostcodeCode>12345</PostcodeCode><LineOne>Hofweg 3</LineOne><CityName>Altstadt</CityName><CountryID>DE</CountryID></PostalTradeAddress>
<SpecifiedTaxRegistration><ID schemeID="FC">12/345/67890</ID></SpecifiedTaxRegistration>
<SpecifiedTaxRegistration><ID schemeID="VA">{VAT_ID}</ID></SpecifiedTaxRegistration></SellerTradeParty>
<BuyerTradeParty><Name>Seehaus AG</Name></BuyerTradeParty></ApplicableHeaderTradeAgreement>
<ApplicableHeaderTradeSettlement><InvoiceCurrencyCode>EUR</InvoiceCurrencyCode>
<SpecifiedTradeSettlementPaymentMeans><PayeePartyCreditorFinancialAccount><IBANID>{IBAN}</IBANID></PayeePartyCreditorFinancialAccount></SpecifiedTradeSettlementPaymentMeans>
<ApplicableTradeTax><CalculatedAmount>285.00</CalculatedAmount><BasisAmount>1500.00</BasisAmount><RateApplicablePercent>19</RateApplicablePercent></ApplicableTradeTax>
<SpecifiedTradePaymentTerms><DueDateDateTime><DateTimeString format="102">20310602</DateTimeString></DueDateDateTime></SpecifiedTradePaymentTerms>
<SpecifiedTradeSettlementHeaderMonetarySummation><TaxBasisTotalAmount>1500.00</TaxBasisTotalAmount>
<TaxTotalAmount currencyID="EUR">285.00</TaxTotalAmount><GrandTotalAmount>1785.00</GrandTotalAmount></SpecifiedTradeSettlementHeaderMonetarySummation>
</ApplicableHeaderTradeSettlement></r:SupplyChainTradeTransaction></r:CrossIndustryInvoice>"""
ZUGFERD_1 = (
    CII.replace("CrossIndustryInvoice", "CrossIndustryDocument")
    .replace(":ExchangedDocument", ":HeaderExchangedDocument")
    .replace("RateApplicablePercent", "ApplicablePercent")
    .replace("HeaderTrade", "SupplyChainTrade")
    .replace("LineTrade", "SupplyChainTrade")
)
PAGE = f"""
# Linde Werkstatt GmbH
Hofweg 3
12345 Altstadt

Rechnungsnummer: R-2031-17
Rechnungsdatum: 03.05.2031

Bezeichnung | Menge | Einzelpreis | Betrag
Regal | 2 | 750,00 | 1.500,00

Nettobetrag | 1.500,00 €
MwSt. 19 % | 285,00 €
Rechnungsbetrag | 1.785,00 €

IBAN: {IBAN}
"""


def hybrid(page=PAGE, data=CII):
    document = pdfium.PdfDocument(pdf(page))
    document.new_attachment("factur-x.xml").set_data(data.encode())
    document.save(buffer := io.BytesIO())
    return buffer.getvalue()
