locale: en_US
form: eml
fields:
  plan_name: {type: text, description: The plan being renewed, value: Studio Plus, also: {subscription_tier: '', product: current package}}
  domain: {type: text, description: Site the plan serves, value: kestrelpottery.example, also: {website: '', primary_domain: the customer's domain name}}
  renewal_date: {type: date, description: When the plan renews, value: '2028-02-03', also: {next_term_start: '', renews_on: date of automatic renewal}}
  renewal_term: {type: duration, description: Length of the new term, value: P2Y, also: {billing_period: '', term: how long the renewal runs}}
  renewal_price: {type: money, description: New price before tax, value: 311.76, also: {new_rate: cost for the coming term excluding sales tax, subtotal: ''}}
  previous_price: {type: money, description: What the last term cost, value: 263.76, also: {old_rate: '', prior_term_amount: ''}}
  charge_date: {type: date, description: When the card will be charged, value: '2028-01-27', also: {payment_date: '', billing_on: the day money is collected}}
  cancel_by: {type: date, description: Last day to cancel without being billed, value: '2028-01-26', also: {opt_out_deadline: '', cancellationDeadline: ''}}
  card_last4: {type: identifier, description: Last four digits of the card to be charged, value: '9026', also: {payment_card: ending digits, cardEnding: ''}}
  auto_renew: {type: boolean, description: '', value: true, also: {renews_automatically: whether no action is needed, is_recurring: ''}}
  account_number: {type: identifier, description: '', value: 5518-2290, also: {customer_id: the subscriber's number with the provider, acct: ''}}
  invoice_number: {type: identifier, description: Invoice for this renewal, value: null, also: {renewal_invoice_id: '', bill_no: number of the bill for the new term}}
  support_email: {type: email, description: Where to write with questions, value: billing@larkhost.example, also: {contact_email: provider's contact, billing_contact: ''}}
document: |2
  From: Larkhost <no-reply@larkhost.example>
  To: Dinah Okonkwo-Reyes <dinah@kestrelpottery.example>
  Subject: Heads up: your hosting renews in 30 days
  Date: Tue, 04 Jan 2028 14:10:52 -0600
  Content-Type: text/plain; charset=utf-8

  Hi Dinah,

  You've been with us since February 3, 2022 - thank you! The Studio Plus
  plan that keeps kestrelpottery.example online will renew by itself on
  February 3, 2028 for another 2 years.

  Our prices are changing. Last time you paid $263.76 (invoice LH-880142);
  the coming term will be $311.76, or $337.48 once 8.25% sales tax is added.
  That works out to $12.99 a month.

  We'll bill your Visa ending in 9026 on January 27, 2028. If that fails we
  try your backup card (ending 1184) on January 31, 2028, and sites still
  unpaid after 14 days are paused.

  Don't want to continue? Switch renewal off no later than January 26, 2028
  and you won't be charged. You could also step down to Starter Lite at
  $143.76, or up to Agency Max at $719.76.

  Questions go to billing@larkhost.example. Please mention account
  5518-2290 so we can find you quickly.

  - Perrin and the Larkhost team

  Larkhost Inc., 400 Switchgrass Ave, Suite 12, Austin, TX 78799
  Privacy requests: privacy@larkhost.example. This notice is fictitious.
