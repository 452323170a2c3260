locale: en_US
form: txt
fields:
  patient_name: {type: person-name, description: '', value: Marlon Treadaway, also: {pt: the person seen, patient_full_name: ''}}
  mrn: {type: identifier, description: Medical record number, value: 00731954, also: {patient_id: '', chart_no: ''}}
  date_of_birth: {type: date, description: '', value: '1968-06-23', also: {dob: '', patient_birthdate: when the patient was born}}
  visit_date: {type: date, description: '', value: '2027-01-12', also: {date_of_service: '', encounter_date: day of this visit}}
  chief_complaint: {type: text, description: Without duration, value: cough and fever, also: {reason_for_visit: the symptoms only, cc: ''}}
  blood_pressure: {type: text, description: Measured today, value: 138/86, also: {bp: '', vitals_bp: systolic/diastolic at this visit}}
  temperature: {type: text, description: 'Measured in clinic, with unit', value: 101.3 F, also: {vitals_temp: '', body_temp: today's reading}}
  oxygen_saturation: {type: percent, description: At intake, value: 0.94, also: {spo2: first reading, vitals_o2: ''}}
  allergies: {type: text, cardinality: many, description: Allergens only, value: [penicillin, shellfish], also: {allergic_to: '', known_allergies: 'substances, without reactions'}}
  diagnosis: {type: text, description: Main diagnosis, value: Community-acquired pneumonia, also: {primary_problem: '', impression: what the clinician concluded}}
  antibiotic: {type: text, description: Drug prescribed today, value: doxycycline, also: {new_medication: name only, rx_drug: ''}}
  smoking_status: {type: choice, choices: [never, former, current], description: '', value: former, also: {tobacco_use: '', smoker: whether the patient smokes}}
  follow_up_date: {type: date, description: '', value: '2027-01-15', also: {recheck_on: next visit, rtc: ''}}
  provider: {type: person-name, description: Clinician who wrote the note, value: Odalys Fenwright, also: {signed_by: '', author: treating clinician}}
  weight: {type: text, description: Weight today, value: null, also: {vitals_wt: '', body_weight: measured at this encounter}}
document: |2
  CEDAR FORK URGENT CARE - PROGRESS NOTE
  Marlon Treadaway   58 y M   DOB 6/23/1968   MRN 00731954
  DOS 1/12/2027 09:18   Enc# 5520871   PCP: Hugh Abernault, MD

  S: Here with cough and fever x 5 days. Reports 102.4 F at home Sunday night,
  rusty sputum, winded on stairs. No chest pain. Wife (Corinne) had flu over New
  Year. Takes lisinopril 20 mg and metformin 500 mg bid. Breaks out in hives with
  penicillin, lip swelling with shellfish. Smoked 1 ppd for 20 yrs, quit 2011.
  At last visit 8/4/2026 BP was 126/78, wt 204 lb.

  O: T 101.3 F  HR 102  RR 20  BP 138/86  SpO2 94% RA  Wt --
  Tired but talking in full sentences. Crackles R base. Heart regular.
  Flu A/B neg. Glucose 168. CXR: RLL infiltrate, no effusion.
  Sat rose to 96% after one albuterol neb.

  A:
  1. Community-acquired pneumonia (J18.9), OK for outpatient care
  2. Type 2 diabetes (E11.9), running high with illness

  P: Start doxycycline 100 mg bid x 7 d. Acetaminophen prn, push fluids. Off work
  through 1/18/2027. Will see him back here 1/15/2027; ED sooner if sat under 90%.
  Repeat film in 8 wks with PCP.

  Roomed by Tavi Lund, MA
  Electronically signed: Odalys Fenwright, PA-C  1/12/2027 10:04
  Cosigned: Peter Szalay, DO  1/13/2027
  Fictitious patient and note.
