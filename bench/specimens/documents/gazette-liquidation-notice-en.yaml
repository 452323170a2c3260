locale: en_GB
form: txt
fields:
  company_name: {type: organization, description: The company being wound up, value: BRACKWATER JOINERY LIMITED, also: {debtor: '', insolvent_entity: current registered name}}
  company_number: {type: identifier, description: '', value: 08841927, also: {registration_no: of the company in liquidation, crn: ''}}
  trading_name: {type: text, description: '', value: Oakhollow Stairs, also: {dba: name it traded under, business_alias: ''}}
  nature_of_business: {type: text, description: '', value: Manufacture of timber staircases, also: {activity: what the company did, industry: ''}}
  trading_address: {type: postal-address, description: Principal trading address, value: 'Unit 6, Fellmonger Way, Kendal, LA9 9ZT', also: {business_premises: where it operated, site_address: ''}}
  liquidators: {type: person-name, cardinality: many, description: '', value: [Harriet Quillfeather, Osric Danby], also: {office_holders: insolvency practitioners appointed, appointees: names}}
  liquidator_firm: {type: organization, description: '', value: Danby Marlowe Recovery LLP, also: {practice: the office holders' firm, ip_firm: ''}}
  appointment_date: {type: date, description: When the liquidators were appointed, value: '2027-01-19', also: {liquidation_start: '', resolution_date: day the winding-up was resolved}}
  claims_deadline: {type: date, description: Last day for creditors to prove, value: '2027-03-05', also: {proofs_due: '', bar_date: ''}}
  chair: {type: person-name, description: Who chaired the meeting, value: Colm Teasgill, also: {signed_by: '', meeting_chairman: ''}}
  notice_code: {type: identifier, description: Number of this notice, value: '4790215', also: {gazette_notice_id: '', publication_ref: ''}}
  court_case_number: {type: identifier, description: '', value: null, also: {court_ref: number of the court proceedings, case_no: ''}}
document: |2
  THE COUNTIES GAZETTE  |  26 JANUARY 2027  |  ISSUE 61,804  |  1397

  CORPORATE INSOLVENCY
  Creditors' voluntary liquidation

  BRACKWATER JOINERY LIMITED
  (Company Number 08841927)
  Trading as Oakhollow Stairs; previously Teasgill & Sons Limited
  Nature of Business: Manufacture of timber staircases
  Registered office: 2nd Floor, 17 Assize Street, Preston, PR1 9ZA
  Principal trading address: Unit 6, Fellmonger Way, Kendal, LA9 9ZT

  At a general meeting called on 4 January 2027 and held on 19 January 2027
  the members resolved that the company, being unable to meet its debts, be
  wound up voluntarily, and that Harriet Quillfeather (IP No. 29114) and Osric
  Danby (IP No. 27730), both of Danby Marlowe Recovery LLP, act as joint
  liquidators from that day. Creditors confirmed the choice the same afternoon.

  Anyone owed money should send particulars to the liquidators at the
  registered office on or before 5 March 2027, failing which they may be left
  out of a first dividend, expected by 30 April 2027. Debts of £1,000 or less
  that appear in the books need no proof.

  Enquiries: Pia Lanchester, 01632 960781, pia@danbymarlowe.example, ref BRA044.

  Colm Teasgill, Chair
  21 January 2027                                                   (4790215)

  Next column: CALDERFOOT TAXIS LTD (11200384), petition no. CR-2027-000118
  All notices on this page are fictitious.
