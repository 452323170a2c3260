locale: en_GB
form: txt
fields:
  issuer: {type: organization, description: Company raising the money, value: Corvane Water Group plc, also: {company_name: '', security_issuer: ''}}
  ratio: {type: text, description: Terms of the offer, value: 2 new shares for every 7, also: {entitlement_basis: how many new for how many old, offer_ratio: ''}}
  subscription_price: {type: text, description: Price per new share as printed, value: 185p, also: {offer_price: '', issue_price: what each new share costs}}
  shares_held: {type: integer, description: '', value: 4200, also: {existing_holding: client's position on the record date, eligible_quantity: ''}}
  rights_entitlement: {type: integer, description: New shares the client may buy, value: 1200, also: {new_shares_offered: '', entitled_qty: ''}}
  cost_to_take_up: {type: money, description: Cost of the full entitlement, value: 2220, also: {amount_payable: '', subscription_total: ''}}
  record_date: {type: date, description: '', value: '2027-10-01', also: {register_date: day on which holdings were counted, recordDate: ''}}
  response_deadline: {type: date, description: When the broker needs the instruction, value: '2027-10-15', also: {reply_by: '', client_cutoff: not the market deadline}}
  credit_date: {type: date, description: When the new shares arrive, value: '2027-10-25', also: {pay_date: '', shares_expected_on: ''}}
  discount: {type: percent, description: Discount to the last closing price, value: 0.315, also: {price_discount_pct: '', discount_to_market: ''}}
  default_option: {type: choice, choices: [take up, sell, lapse], description: What happens without a reply, value: lapse, also: {if_no_action: '', default: ''}}
  event_reference: {type: identifier, description: '', value: CA-558031, also: {corporate_action_id: '', ref: the number to quote}}
  underwriter: {type: organization, description: '', value: null, also: {guaranteeing_bank: who underwrites the issue, lead_manager: ''}}
document: |2
  Ledgewick Invest - secure message                       05 Oct 2027 08:12
  Account 77-10482 (Dealing)                              Mr Anselm Duroy

  ACTION NEEDED: a company you hold is asking for money

  Corvane Water Group plc wants to raise about £310 million to replace mains. It
  is offering shareholders 2 new shares for every 7 they owned at close of
  business on 1 October 2027, at 185p apiece. That is 31.5% below the 270p at
  which the shares closed on 27 September 2027, the day before the news. The issue
  is fully underwritten, and Halberd Registrars Ltd acts as receiving agent.

  You held 4,200 shares, so you may buy up to 1,200 more, which would cost
  £2,220.00. Your account has £1,604.18 in cash today.

  You can:
    1) take up some or all of your rights;
    2) sell them in the market, for our usual £9.50 fee;
    3) let them run out, and receive any proceeds above £5.00.

  If we don't hear from you we will apply option 3.

  Although the offer closes on 20 October 2027, we need your answer and cleared
  funds by noon on 15 October 2027. New shares should be in your account on
  25 October 2027 and will qualify for the dividend due on 14 January 2028.

  Reply online or ring 0117 496 0552, quoting CA-558031.

  This is not advice. Ledgewick Invest Ltd, firm no. 990312. Fictitious example.
