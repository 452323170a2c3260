# A slot is something that a sender may print. Those with a description are the template's fields; the rest distract.
# `optional` slots come and go within a sender. `after_table` slots follow the rows. A slot with `twins` is one place
# that means the first field on the first title's documents, and the second field on the second's.
contract-note:
  titles: [purchase, sale]
  slots:
    contract_number: {type: identifier, description: The number of this contract note}
    client: {type: person-name, description: The person for whom the trade was made}
    trade_date: {type: date, description: The day of the trade}
    settlement_date: {type: date, description: The day on which the trade settles}
    quantity: {type: integer, description: The number of shares traded}
    commission: {type: money, optional: true, description: The broker's commission}
    net:
      type: money
      after_table: true
      twins:
        cost: What the client pays for a purchase, charges included
        proceeds: What the client receives for a sale, after charges
    account: {type: identifier}
    adviser: {type: person-name}
    printed: {type: date}
    gross: {type: money}
    duty: {type: money, optional: true}
renewal-notice:
  titles: [renewal]
  slots:
    insurer: {type: organization, letterhead: true, description: The company that sends the notice}
    policy_number: {type: identifier, description: The number of the policy}
    policyholder: {type: person-name, description: The person who is insured}
    insured_address: {type: postal-address, description: The address of the insured property}
    renewal_date: {type: date, description: The day on which the policy renews}
    excess: {type: money, optional: true, description: The part of each claim that the policyholder bears}
    adjustment: {type: money, signed: true, description: "The change from last year's premium, negative if it fell"}
    premium: {type: money, after_table: true, description: The premium for the coming year}
    account: {type: identifier}
    adviser: {type: person-name}
    printed: {type: date}
    reply_by: {type: date, optional: true}
    last_premium: {type: money}
delivery-form:
  titles: [delivery]
  slots:
    delivery_number: {type: identifier, description: The number of this delivery}
    consignee: {type: organization, description: The company that receives the goods}
    delivery_address: {type: postal-address, description: Where the goods are delivered}
    delivery_date: {type: date, description: The day of delivery}
    packages: {type: integer, description: The number of packages}
    weight: {type: number, optional: true, description: The weight of the shipment in kilograms}
    total: {type: money, after_table: true, description: The total value of the goods}
    account: {type: identifier}
    carrier: {type: organization}
    printed: {type: date}
    pallets: {type: integer}
    freight: {type: money, optional: true}
