locale: en_GB
form: txt
fields:
  booking_reference: {type: identifier, description: The reference of the booking, value: KB-20417, also: {reservation_id: "", ref: "the kennel's own number for this stay, as printed"}}
  owner_name: {type: person-name, description: Who owns the animal, value: Imogen Tarrowby, also: {customer: "the client's full name, without a title", pet_owner: ""}}
  pet_name: {type: text, description: "The animal's name", value: Biscuit, also: {dog: name of the dog, animal_name: ""}}
  arrival_date: {type: date, description: The first day of the stay, value: "2031-04-12", also: {check_in: drop-off date, stay_start: ""}}
  departure_date: {type: date, description: The last day of the stay, value: "2031-04-19", also: {check_out: pick-up date, stay_end: ""}}
  deposit: {type: money, description: What has been paid in advance, value: 40, also: {deposit_paid: "", prepayment: "the deposit as a number, without a currency sign"}}
  balance_due: {type: money, description: What is left to pay, value: 156, also: {outstanding: amount still owed on collection, amount_due: ""}}
  vet_phone: {type: phone, description: "The vet's telephone number", value: null, also: {veterinarian_tel: "", vet_contact: phone number of the veterinary surgery}}
document: |
  HOLLOWMERE KENNELS
  Tel. 01632 960114

  Dear Ms Imogen Tarrowby,

  Thank you for booking with us. We look forward to having Biscuit from 12 April 2031 to 19 April 2031.

  Booking ref ....... KB-20417
  Booked on ......... 03/02/2031
  Nightly rate ...... £28.00
  Total ............. £196.00

  We have received your deposit of £40.00, so a balance of £156.00 is due when you collect.

  This sample is fictitious.
