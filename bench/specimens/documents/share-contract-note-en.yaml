locale: en_GB
form: txt
fields:
  bargain_reference: {type: identifier, description: '', value: B7Q44190, also: {trade_id: the broker's number for this deal, contract_no: reference of the contract note}}
  side: {type: choice, choices: [buy, sell], description: Direction of the trade from the client's view, value: sell, also: {transaction_type: '', buy_sell: bought or sold}}
  security: {type: text, description: Name of the stock as printed, value: Harrowgill Marine plc Ord 25p, also: {instrument_name: '', stock_description: what was traded}}
  isin: {type: identifier, description: '', value: GB00ZX41K772, also: {security_id: 12-character international code, instrument_isin: ISIN of the share}}
  quantity: {type: integer, description: Number of shares, value: 2750, also: {units: '', shares_dealt: how many were traded in this deal}}
  trade_date: {type: date, description: '', value: '2027-05-14', also: {dealt_on: day of execution, bargainDate: Bargain date}}
  trade_time: {type: time, description: Time of execution, value: '10:42', also: {executed_at: '', dealTime: 'when the order was filled, not when received'}}
  settlement_date: {type: date, description: '', value: '2027-05-18', also: {value_date: when the money moves, settles: Settlement}}
  consideration: {type: money, description: Value before charges, value: 11346.5, also: {gross_amount: '', principal: price times quantity as printed}}
  commission: {type: money, description: '', value: 28.37, also: {broker_fee: the dealing charge, charges_brokerage: ''}}
  stamp_duty: {type: money, description: '', value: null, also: {transfer_tax: 'stamp duty charged, if any', sdrt: Stamp duty reserve tax}}
  net_amount: {type: money, description: Total after charges, value: 11316.63, also: {net_proceeds: '', settlement_amount: sum credited or debited to the client}}
  venue: {type: text, description: Where it was executed, value: Northern Quote Facility, also: {market: '', exchange: trading venue}}
  client_name: {type: person-name, description: '', value: Cressida Vane-Ottley, also: {account_holder: without title, investor: ''}}
document: |2
                       PELLAM & STROUDE  Stockbrokers
               8 Lanyard Court, London EC2V 9ZZ   020 7946 0418

  Mrs Cressida Vane-Ottley                        C O N T R A C T   N O T E
  22 Saltings Walk
  Woodbridge IP12 9XX                             A/c 4410-228  (ISA)
                                                  Adviser: Rufus Ingleby

  Bargain Date   Time     Bargain Ref   Settlement    Order rec'd
  14MAY27        10:42    B7Q44190      18MAY27       13MAY27 17:55

  Acting as your agent we have SOLD

        Harrowgill Marine plc Ord 25p
        GB00ZX41K772        SEDOL ZX41K77

        Quantity           Price              Consideration
        2,750              412.60p               £11,346.50

                           Commission @ 0.25%         28.37
                           Stamp Duty                   n/a
                           Panel levy                  1.50
                                                 ----------
                           Total charges              29.87
                           DUE TO YOU            £11,316.63
                                                 ==========
  Venue  Northern Quote Facility        Order type  Limit (410.00p)
  Counterparty  Ashkettle Securities    Status  Cum dividend

  Holding after this bargain 1,250 shares, book cost £3,912.50.
  Tell us by 21MAY27 if anything here is wrong. Keep this note for tax.
  Pellam & Stroude LLP, OC900417. Fictitious specimen.
