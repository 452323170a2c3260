locale: en_US
form: txt
fields:
  acquirer: {type: organization, description: '', value: Ardenfield Foods Corporation, also: {buyer: the company making the purchase, purchaser_name: ''}}
  target: {type: organization, description: '', value: Little Heron Creamery, also: {company_acquired: '', business_sold: what is being bought}}
  seller: {type: organization, description: '', value: Tolliver Capital, also: {current_owner: who is selling, divesting_party: ''}}
  announcement_date: {type: date, description: '', value: '2027-05-11', also: {release_date: '', dateline_date: ''}}
  purchase_price: {type: money, description: Paid at closing, value: 342000000, also: {deal_value: excluding any earn-out, consideration: ''}}
  expected_close: {type: text, description: '', value: third quarter of 2027, also: {closing_timeframe: when the deal should complete, completion: ''}}
  target_employees: {type: integer, description: '', value: 410, also: {headcount: staff of the acquired business, workforce_acquired: ''}}
  buyer_advisers: {type: organization, cardinality: many, description: '', value: [Greylock Mercer Securities, Hatch & Dunleavy LLP], also: {acquirer_advisors: financial and legal, advising_purchaser: ''}}
  media_contact: {type: person-name, description: '', value: Simone Achebe, also: {press_officer: whom journalists should call, pr_contact: ''}}
  termination_fee: {type: money, description: '', value: null, also: {breakup_fee: '', walk_away_payment: ''}}
document: |2
  FOR IMMEDIATE RELEASE

  Ardenfield Adds Cultured Dairy With Deal for Vermont Yogurt Maker

  MILWAUKEE, May 11, 2027 -- Ardenfield Foods Corporation said today that it has
  agreed to buy Little Heron Creamery from Tolliver Capital for $342 million in
  cash, with up to $40 million more if sales goals are met by December 31, 2029.
  The deal should close in the third quarter of 2027, once regulators clear it.

  Little Heron, started in 1998 by Abigail Storrow, had sales of $156 million last
  year. All of its 410 employees will be offered jobs.

  "They built in two plants what we could not in ten," said Conrad Weyland, chief
  executive of Ardenfield, who expects savings of $18 million a year from the
  second half of 2028. Lakeshore Union Bank has committed a $200 million loan.

  Greylock Mercer Securities and Hatch & Dunleavy LLP advised Ardenfield. Pinewick
  Partners advised the seller. Management will discuss the purchase on its
  earnings call on May 19, 2027.

  About Ardenfield
  Ardenfield makes soups and frozen meals, employs 8,700 people and had revenue of
  $2.9 billion in 2026, the year it bought Sunmarrow Broths for $95 million.

  Investors                       Media
  Grant Pellerin                  Simone Achebe
  414-555-0111                    414-555-0196

  This release is fictitious.
  ###
