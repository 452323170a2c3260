locale: en_GB
form: txt
fields:
  organisation: {type: organization, description: Body that met, value: Foxmoor Allotment Society, also: {association_name: '', body: ''}}
  meeting_date: {type: date, description: '', value: '2027-02-09', also: {held_on: date of this meeting, date: ''}}
  venue: {type: text, description: '', value: 'Scout Hut, Pinfold Lane', also: {location: where this meeting was held, place: ''}}
  chair: {type: person-name, description: Who chaired this meeting, value: Gwen Atherstall, also: {presiding: '', chairperson: the person in the chair on the day}}
  minute_taker: {type: person-name, description: '', value: Idris Pomfret, also: {recorded_by: who wrote the minutes, secretary: ''}}
  apologies: {type: person-name, cardinality: many, description: Members who were absent, value: [Leonard Skipwith, Anjali Rowe], also: {absentees: '', not_attending: those who sent apologies}}
  opened_at: {type: time, description: '', value: '19:35', also: {start_time: when the meeting began, call_to_order: ''}}
  closed_at: {type: time, description: '', value: '21:10', also: {end_time: '', adjourned: time the meeting finished}}
  bank_balance: {type: money, description: Current account balance reported, value: 4812.66, also: {funds_on_hand: latest current account figure, treasurer_balance: ''}}
  new_plot_rent: {type: money, description: Agreed yearly rent for a full plot, value: 48, also: {annual_fee: as decided, rent_full_plot: ''}}
  votes_for: {type: integer, description: Votes in favour of the rent rise, value: 5, also: {ayes: '', rent_motion_yes: ''}}
  chosen_contractor: {type: organization, description: '', value: Burdock Fencing, also: {awarded_to: firm that gets the gate job, supplier: ''}}
  next_meeting: {type: date, description: Next committee meeting, value: '2027-04-13', also: {reconvene_on: '', next_committee_date: ''}}
  rent_motion_seconder: {type: person-name, description: '', value: null, also: {seconded_by: who seconded the rent motion, seconder: for the rent increase}}
document: |2
  Foxmoor Allotment Society
  Committee, Tuesday 9th February 2027, Scout Hut, Pinfold Lane

  Present: Gwen Atherstall, Idris Pomfret, Bea Nakamura, Col Hendry, Sunniva
  Marsh, Ted Oyelaran, Ros Finch
  Apologies: Leonard Skipwith (Chairman), Anjali Rowe

  With Leonard in hospital, Gwen Atherstall took the chair and opened at 7.35pm.

  1. The minutes of 8th December 2026 were agreed, proposed by Col Hendry and
     seconded by Ros Finch.

  2. Money. Bea Nakamura said the current account held £4,812.66 at the end of
     January, down from £5,390.10, with a further £2,000.00 on deposit. Water
     came to £611.40.

  3. Rents. Ted Oyelaran moved that a full plot go from £42 to £48 a year and a
     half plot from £24 to £27. After some argument this was carried by 5 votes
     to 2. There are 31 people on the waiting list.

  4. North gate. Quotes had come from Ironvale Gates (£1,940) and Burdock Fencing
     (£1,625). We will go with Burdock Fencing if they can finish by 26th March.
     ACTION Col.

  5. AOB. Rats again near plot 17. Seed swap 6th March, 10am, at the Methodist Hall.

  The committee meets again on 13th April 2027; the AGM is on 11th May 2027.
  There being nothing else we finished at 9.10pm.

  Notes taken by Idris Pomfret. Draft until approved. (A fictitious record.)
