locale: en_US
form: pdf
fields:
  provider: {type: organization, description: '', value: 'Quarrystone Systems, Inc.', also: {vendor_name: the party that performs the services, supplier: ''}}
  customer: {type: organization, description: '', value: Bellhaven Dental Partners LLC, also: {client_name: the party that pays, service_recipient: ''}}
  effective_date: {type: date, description: '', value: '2027-04-01', also: {start_date: when the agreement takes effect, commencement: ''}}
  initial_term: {type: duration, description: '', value: P36M, also: {contract_length: before any renewal, term: ''}}
  non_renewal_notice: {type: duration, description: Notice needed to stop renewal, value: P90D, also: {notice_period: to prevent automatic extension, opt_out_notice: ''}}
  monthly_fee: {type: money, description: '', value: 7850, also: {recurring_charge: '', base_price: what is paid each month}}
  liability_cap: {type: money, description: '', value: 250000, also: {max_damages: '', limitation_of_liability: the most either side can owe}}
  governing_law: {type: text, description: State whose law applies, value: Minnesota, also: {jurisdiction: choice of law, applicable_law: ''}}
  signatories: {type: person-name, cardinality: many, description: '', value: [Renwick Adair, Paloma Isherwood], also: {signed_by: people who sign for the parties, signers: ''}}
  early_termination_fee: {type: money, description: '', value: null, also: {exit_charge: sum owed for leaving early, break_fee: ''}}
document: |2
  <body style="font:11pt/1.4 Georgia,serif;margin:1.5cm;text-align:justify"><h2 style="text-align:center">MANAGED SERVICES AGREEMENT</h2>
  <p>This Agreement takes effect on April 1, 2027 between Bellhaven Dental Partners LLC, a Wisconsin limited liability company at 90 Tamarind Court, Eau Claire, WI 54799 ("Client"), and Quarrystone Systems, Inc., a Delaware corporation at 1400 Foundry Parkway, St. Paul, MN 55199 ("Quarrystone"). It replaces their letter of intent of January 19, 2027.</p>
  <p><b>1. Work.</b> Quarrystone will run the networks, backups and help desk of Client's 6 clinics. It may use Nightjar Hosting Corp. for off-site storage but stays answerable for it.</p>
  <p><b>2. Term.</b> The Agreement lasts thirty-six (36) months and then continues for periods of twelve (12) months, unless a party objects in writing at least ninety (90) days before the current period ends. Either party may end it for a breach left uncured for thirty (30) days.</p>
  <p><b>3. Charges.</b> Client will pay $12,000 once for onboarding and $7,850 each month thereafter. Projects are billed at $165 an hour. Overdue sums bear 1.5% a month.</p>
  <p><b>4. Service level.</b> In any month when availability falls under 99.5%, Client earns a credit of $785.</p>
  <p><b>5. Risk.</b> Quarrystone will carry cyber insurance of $2,000,000. Neither party's total liability will exceed $250,000. Confidentiality duties last five (5) years beyond termination.</p>
  <p><b>6. General.</b> Notices to Client go to its office manager, Trudy Olmscheid. The laws of Minnesota control, although mediation will take place in Chicago, Illinois.</p>
  <table style="width:100%;margin-top:2em"><tr><td>For Client<br><br><u>/s/ Paloma Isherwood</u><br>Managing Partner<br>March 22, 2027</td><td>For Quarrystone<br><br><u>/s/ Renwick Adair</u><br>Vice President<br>March 24, 2027</td></tr></table><p style="font-size:7pt">Form MSA-9. A fictitious agreement.</p></body>
