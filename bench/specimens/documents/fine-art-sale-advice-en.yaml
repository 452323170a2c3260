locale: en_GB
form: txt
fields:
  auction_house: {type: organization, description: '', value: Garrowby & Finch, also: {auctioneer: firm holding the sale, sender: ''}}
  sale_title: {type: text, description: '', value: 'Clocks, Barometers and Scientific Instruments', also: {auction_name: '', event: what the sale is called}}
  sale_number: {type: identifier, description: '', value: S2741, also: {auction_code: '', sale_ref: of the coming sale}}
  sale_date: {type: date, description: '', value: '2027-06-23', also: {auction_day: '', goes_under_hammer_on: ''}}
  sale_time: {type: time, description: When bidding starts, value: '10:30', also: {start: '', auction_start_time: ''}}
  consignor: {type: person-name, description: '', value: Philippa Strake, also: {vendor_name: the person selling, client: ''}}
  vendor_number: {type: identifier, description: '', value: V-30918, also: {consignor_id: '', client_account: ''}}
  seller_commission: {type: percent, description: '', value: 0.15, also: {vendor_fee_rate: charged to the consignor, commission_pct: ''}}
  buyers_premium: {type: percent, description: '', value: 0.26, also: {purchaser_surcharge: '', premium_rate: what buyers pay on top}}
  payout_date: {type: date, description: When the seller is paid, value: '2027-07-21', also: {settlement_date: '', proceeds_on: ''}}
  specialist: {type: person-name, description: '', value: Emeric Lowndes, also: {contact_person: expert handling the consignment, department_contact: ''}}
  hammer_total: {type: money, description: '', value: null, also: {sold_for: total achieved, realised_amount: ''}}
  lots: {type: rows, columns: {lot: {type: identifier, description: ''}, description: {type: text, description: ''}, reserve: {type: money, description: lowest price accepted}}, description: '', value: [{lot: '114', description: 'Walnut bracket clock, c.1760', reserve: 2800}, {lot: '115', description: Brass carriage clock, reserve: 250}, {lot: '188', description: 'Stick barometer, mahogany', reserve: 550}, {lot: '240', description: Two-day marine chronometer, reserve: 1400}], also: {consigned_items: objects entered in the sale, entries: ''}}
document: |2
  Garrowby & Finch
  Auctioneers and valuers, The Corn Hall, Stamford PE9 9ZW

  PRE-SALE ADVICE                                          2.6.2027

  Mrs Philippa Strake                        Vendor V-30918
  Heron House, Nether Coldwell               Receipt R-77215

  Your property has been catalogued for

        Clocks, Barometers and Scientific Instruments (S2741)
        Wednesday 23 June 2027 at 10.30am
        On view 19 June - 22 June, 9am to 4.30pm

  Lot   Description                       Estimate £     Reserve £
  114   Walnut bracket clock, c.1760      3,000-5,000        2,800
  115   Brass carriage clock                  300-400          250
  188   Stick barometer, mahogany             600-900          550
  240   Two-day marine chronometer        1,500-2,000        1,400

  Your pair of globes is held over for the Library Sale (S2750) on
  15 September 2027.

  We keep 15% of the hammer price, with 1.5% for loss and damage cover and
  £20 for each photograph, all plus VAT at 20%. Purchasers pay a further 26%.
  Provided they have paid, your money will be sent on 21 July 2027.

  To alter a reserve, speak to Emeric Lowndes on 01632 960274 by 18 June 2027.
  Withdrawn lots are charged at 10% of the low estimate.

  Saleroom manager: Dot Havelock                   A fictitious document
