locale: en_GB
form: pdf
fields:
  licensor: {type: organization, description: '', value: University of Carrowmore, also: {rights_owner: who grants the licence, patent_holder: ''}}
  licensee: {type: organization, description: '', value: Lumivane Diagnostics GmbH, also: {granted_to: '', company: the party allowed to use the invention}}
  licensed_patents: {type: identifier, cardinality: many, description: '', value: [EP 9 412 877, 'US 19,204,551'], also: {patent_numbers: those covered by the grant, ip_rights: ''}}
  territory: {type: text, cardinality: many, description: Countries covered, value: [Germany, Austria, Canada], also: {licensed_countries: '', markets: where products may be sold}}
  field_of_use: {type: text, description: '', value: veterinary blood testing, also: {permitted_application: '', scope: the field to which the licence is limited}}
  exclusive: {type: boolean, description: '', value: true, also: {is_exclusive_licence: '', exclusivity: nobody else may be licensed}}
  upfront_fee: {type: money, description: '', value: 75000, also: {signing_payment: '', initial_licence_fee: ''}}
  royalty_rate: {type: percent, description: On the licensee's own sales, value: 0.035, also: {running_royalty: '', sales_share: percentage of net sales}}
  expiry_date: {type: date, description: '', value: '2041-12-31', also: {licence_ends: '', valid_until: ''}}
  royalty_cap: {type: money, description: '', value: null, also: {maximum_royalties: ceiling on total royalties, cap: ''}}
document: |2
  <body style="font:10pt/1.35 Arial,sans-serif;margin:1cm"><p style="text-align:right;font-size:8pt">TTO/2027/019 · Execution copy</p><h3>Patent licence</h3><p>Dated 8 June 2027</p>
  <div style="columns:2;column-gap:1cm"><p><b>Background.</b> Dr Fenella Ashgrove and Dr Kwame Oduro invented a paper microfluidic strip while employed by the University of Carrowmore (the University), which owns the resulting rights. Lumivane Diagnostics GmbH (Lumivane), a subsidiary of Orbis Vitae AG with its seat in Switzerland, has tested the strip under an option dated 2 November 2026.</p>
  <p><b>1 Grant.</b> The University grants Lumivane, to the exclusion of all others, the right under EP 9 412 877 and US 19,204,551 to make products and to sell them in Germany, Austria and Canada, solely for veterinary blood testing. Human diagnostics are reserved, and no right is given under EP 9 530 102.</p>
  <p><b>2 Payments.</b> Within 30 days of signing Lumivane shall pay €75,000, against which the option fee of €10,000 is not credited. A further €120,000 falls due on the first commercial sale.</p>
  <p><b>3 Royalties.</b> Lumivane shall pay 3.5% of its net sales, and 20% of anything it receives from sublicensees. From 1 January 2030 the royalty for a year shall be no less than €15,000.</p>
  <p><b>4 Diligence.</b> If nothing is on the market by 30 June 2031, the University may end this licence on 3 months' notice.</p>
  <p><b>5 Duration.</b> Otherwise it continues until 31 December 2041.</p><p><b>6 Law.</b> The courts of Ireland decide any dispute under Irish law.</p></div>
  <p><i>Cathal Brennock</i>, Bursar &emsp;&emsp;&emsp; <i>Annelie Vorwald</i>, Managing Director</p><p style="font-size:7pt">The parties and patents are fictitious.</p></body>
