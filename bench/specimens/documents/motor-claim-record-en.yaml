locale: en_US
form: json
fields:
  claim_number: {type: identifier, description: '', value: CLM-27-604418, also: {claim_id: '', file_ref: the insurer's number for this loss}}
  policy_number: {type: identifier, description: The insured's policy, value: PA-8821-4470, also: {insured_policy_id: '', contract_no: policy under which the claim is made}}
  date_of_loss: {type: date, description: '', value: '2027-02-17', also: {accident_date: '', incident_on: when the collision happened}}
  insured_name: {type: person-name, description: '', value: Lucinda Farraday, also: {policyholder: '', customer: the person we cover}}
  other_driver: {type: person-name, description: '', value: Boyd Kessinger, also: {third_party_name: '', counterparty: driver of the other car}}
  adjuster: {type: person-name, description: '', value: Anika Strand, also: {claim_handler: who manages the file, assigned_to: ''}}
  insured_phone: {type: phone, description: '', value: +1-614-555-0129, also: {policyholder_tel: '', customer_contact_number: ''}}
  insured_vehicle: {type: text, description: Make and model, value: Corvo Meridian, also: {our_car: '', covered_auto: ''}}
  third_party_insurer: {type: organization, description: '', value: Buckhorn Casualty, also: {other_carrier: '', adverse_insurance_company: ''}}
  repair_estimate: {type: money, description: For the insured's vehicle, value: 6418.75, also: {own_damage_amount: '', insured_damage_cost: ''}}
  collision_deductible: {type: money, description: '', value: 500, also: {excess: for collision cover, deductible_collision: ''}}
  injuries: {type: boolean, description: Was anyone hurt, value: false, also: {bodily_injury: '', anyone_injured: ''}}
  police_report_number: {type: identifier, description: '', value: null, also: {crash_report_id: '', police_ref: ''}}
  parties: {type: rows, columns: {name: {type: person-name, description: ''}, role: {type: text, description: ''}, phone: {type: phone, description: ''}}, description: '', value: [{name: Ines Caraballo, role: witness, phone: +1-614-555-0177}, {name: Lucinda Farraday, role: insured, phone: +1-614-555-0129}, {name: Boyd Kessinger, role: thirdParty, phone: +1-740-555-0152}], also: {people_involved: everyone at the accident, participants: ''}}
document: |2
  {
    "meta": {"id": "evt_91f0c2", "exportedAt": "2027-03-02T04:00:00Z", "note": "Fictitious record"},
    "claim": {
      "number": "CLM-27-604418",
      "status": "open",
      "reported": {"date": "2027-02-18", "via": "app"},
      "loss": {"date": "2027-02-17", "description": "Rear-ended at a red light", "injuryReported": false,
               "police": {"attended": true, "agency": "Marlow Heights PD", "number": null}},
      "policy": {"number": "PA-8821-4470", "carrier": {"name": "Evergale Insurance"},
                 "term": {"from": "2026-11-01", "to": "2027-05-01"},
                 "coverages": [{"code": "comprehensive", "deductible": 250, "limit": 31000},
                               {"code": "collision", "deductible": 500, "limit": 31000}]},
      "parties": [
        {"role": "witness", "name": "Ines Caraballo", "phone": "+1-614-555-0177"},
        {"role": "insured", "name": "Lucinda Farraday", "phone": "+1-614-555-0129",
         "vehicle": {"year": 2024, "model": "Corvo Meridian", "plate": "ZXK 4410", "estimate": {"amount": 6418.75, "date": "2027-02-23", "by": "Tuttle Auto Body"}}},
        {"role": "thirdParty", "name": "Boyd Kessinger", "phone": "+1-740-555-0152",
         "policy": {"number": "BC-0099316", "carrier": {"name": "Buckhorn Casualty"}},
         "vehicle": {"year": 2019, "model": "Drayton Hauler", "plate": "QJM 2087", "estimate": {"amount": 2140.0}}}
      ],
      "handling": {"adjuster": {"name": "Anika Strand", "phone": "+1-800-555-0140"},
                   "supervisor": {"name": "Wallace Ng"},
                   "reserve": {"amount": 8000.0}, "paid": {"amount": 312.0}}
    }
  }
