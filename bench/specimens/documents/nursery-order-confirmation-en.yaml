locale: en_GB
form: eml
fields:
  order_number: {type: identifier, description: '', value: WF-7730418, also: {orderId: the shop's reference for this purchase, confirmation_no: Order number}}
  seller: {type: organization, description: The company that sold the goods, value: Wrenfold Nurseries Ltd, also: {merchant_name: '', vendor: legal name of the shop}}
  order_date: {type: date, description: When the order was placed, value: '2027-03-06', also: {purchased_on: '', datePlaced: 'date of the order, not of the email'}}
  delivery_address: {type: postal-address, description: 'Where the order goes, without the name', value: 'The Old Forge, 3 Tansy Lane, Little Orbury, HR6 9ZQ', also: {ship_to: shipping address, destination: address the parcel is sent to}}
  recipient: {type: person-name, description: Person the parcel is addressed to, value: Maud Ellerker, also: {ship_to_name: '', consignee: who receives the goods}}
  delivery_charge: {type: money, description: '', value: 7.95, also: {shipping_cost: postage and packing, totals_freight: what the customer pays for carriage}}
  order_total: {type: money, description: Total including delivery and VAT, value: 96.2, also: {grand_total: '', amount_charged: 'the final amount taken from the card, as a number without currency symbols'}}
  discount_code: {type: text, description: Code applied to this order, value: SPRING10, also: {coupon: '', voucher_used: promo code}}
  payment_method: {type: text, description: Card brand or other means of payment, value: Mastercard, also: {paid_with: card type only, cardBrand: ''}}
  latest_delivery_date: {type: date, description: Last day of the estimated delivery window, value: '2027-03-12', also: {deliver_by: '', eta_end: the latest the goods should arrive}}
  tracking_number: {type: identifier, description: '', value: null, also: {consignment_id: carrier's parcel number, tracking: code to follow the shipment}}
  items: {type: rows, columns: {item: {type: text, description: product name}, quantity: {type: integer, description: ''}, amount: {type: money, description: line total}}, description: Products ordered, value: [{item: 'Rosa ''Miller''s Blush'', bare root', quantity: 3, amount: 55.5}, {item: Lavender 'Orbury Blue' 9cm, quantity: 6, amount: 27.0}, {item: Root tonic 150g, quantity: 2, amount: 15.0}], also: {line_items: '', basket: one row per product}}
document: |2
  From: Wrenfold Nurseries <orders@wrenfold.example>
  To: Tobias Ellerker <t.ellerker@postbox.example>
  Date: Sun, 07 Mar 2027 06:02:11 +0000
  Subject: We've got your order WF-7730418
  Content-Type: text/plain; charset=utf-8

  Hello Tobias,

  Thanks for the order you placed on Saturday 6 March 2027. We lift plants
  to order, so expect the box between 10 March 2027 and 12 March 2027. A
  tracking number follows once it leaves the packing shed.

  BILLING TO                       DELIVERING TO
  Tobias Ellerker                  Maud Ellerker
  Flat 9, 41 Cordwain Street       The Old Forge, 3 Tansy Lane
  Leeds                            Little Orbury
  LS2 8ZZ                          HR6 9ZQ

  Item                                  Each    Qty      Total
  ------------------------------------------------------------
  Rosa 'Miller's Blush', bare root    £18.50      3     £55.50
  Lavender 'Orbury Blue' 9cm           £4.50      6     £27.00
  Root tonic 150g                      £7.50      2     £15.00
  ------------------------------------------------------------
                                     Goods              £97.50
                                     Offer (SPRING10)   -£9.25
                                     P&P                 £7.95
                                     TOTAL              £96.20
                                     of which VAT       £16.03

  Charged to Mastercard ending 4471 (auth 08813C).

  Spend £120.00 or more before 30 April 2027 and delivery is on us: quote
  MULCHFREE at the checkout. Your account number is C-209114.

  Wrenfold Nurseries Ltd, Glebe Road, Ashby Parva, LE17 5ZX | 01632 960 332
  Company no. 09911827. This message is a fictitious sample.
