locale: en_US
form: txt
fields:
  case_number: {type: identifier, description: '', value: ZBA-27-063, also: {application_id: file number of this request, docket_no: ''}}
  applicant: {type: organization, description: '', value: Millrace Commons LLC, also: {petitioner: who is asking, requested_by: ''}}
  property_owner: {type: person-name, description: '', value: Thaddeus Wyncoop, also: {landowner: owner of record, title_holder: ''}}
  property_address: {type: postal-address, description: '', value: '118 Fuller Mill Road, Ashby Glen, NY 12999', also: {site: location of the project, premises: ''}}
  parcel_id: {type: identifier, description: Tax map number, value: 44.12-3-18, also: {apn: '', lot_reference: ''}}
  zoning_district: {type: text, description: Current zone of the site, value: R-2, also: {zone_code: '', existing_zoning: ''}}
  proposed_units: {type: integer, description: '', value: 24, also: {dwelling_count: apartments planned, units: ''}}
  proposed_height: {type: text, description: '', value: 46 feet, also: {building_height: 'what the applicant wants, with unit', height_requested: ''}}
  parking_proposed: {type: integer, description: Spaces to be provided, value: 30, also: {parking_spaces: in the plan, stalls: ''}}
  hearing_date: {type: date, description: '', value: '2027-11-16', also: {meeting_on: when the board will hear the case, public_hearing: ''}}
  hearing_time: {type: time, description: '', value: '19:15', also: {starts_at: of the hearing, time: ''}}
  comment_deadline: {type: date, description: '', value: '2027-11-12', also: {written_comments_due: '', objections_by: last day to write in}}
  comments_email: {type: email, description: '', value: zba@ashbyglen.example, also: {contact_email: where comments go, email: ''}}
  project_cost: {type: money, description: '', value: null, also: {estimated_investment: value of the construction, budget: ''}}
document: |2
  LEGAL NOTICE
  TOWN OF ASHBY GLEN, ZONING BOARD OF APPEALS

  PLEASE TAKE NOTICE that the Board will meet at
  Town Hall, 5 Liberty Square, Ashby Glen, NY
  12999, on November 16, 2027 and, after a work
  session at 6:30 p.m., will hear at 7:15 p.m. the
  request (No. ZBA-27-063) of Millrace Commons LLC,
  represented by Greer & Paltz Architects, to turn
  a former creamery into 24 apartments, 4 of them
  income-restricted.

  The 1.7-acre property, owned by Thaddeus Wyncoop,
  is at 118 Fuller Mill Road, Ashby Glen, NY 12999
  (tax map 44.12-3-18), in the R-2 district and
  next to land zoned B-1. Relief is sought from
  Section 210-14 to allow a height of 46 feet where
  35 feet is the limit, and from Section 210-31 to
  provide 30 parking spaces where 48 are required.
  An earlier request, ZBA-26-019, was withdrawn on
  May 12, 2026.

  Plans may be seen weekdays from 9:00 a.m. to
  4:00 p.m. Letters received by November 12, 2027
  at zba@ashbyglen.example will be read into the
  record. For an interpreter call (518) 555-0147.

  Dated October 28, 2027
  Lorna Vandermeulen, Chair

  Ad 0098812, runs 11/2, 11/9. Cost $84.60.
  This notice is fictitious.
