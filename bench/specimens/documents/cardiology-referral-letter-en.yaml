locale: en_AU
form: pdf
fields:
  patient_name: {type: person-name, description: '', value: Graeme Tuckwell, also: {patient: '', referred_person: full name without title}}
  patient_dob: {type: date, description: '', value: '1962-01-29', also: {date_of_birth: '', born: ''}}
  medicare_number: {type: identifier, description: '', value: 2999 41807 3, also: {health_card_no: '', medicare: ''}}
  patient_phone: {type: phone, description: '', value: 0491 570 156, also: {patient_contact: '', mobile: number on which the patient can be reached}}
  referrer_name: {type: person-name, description: '', value: Siobhan Marangos, also: {gp: the doctor who wrote the letter, from_doctor: ''}}
  referrer_provider_number: {type: text, description: '', value: 4418027K, also: {provider_no: '', gp_provider_id: ''}}
  specialist: {type: person-name, description: '', value: Anil Weerasekera, also: {referred_to: '', recipient_doctor: who is asked to see the patient}}
  referral_date: {type: date, description: '', value: '2031-08-05', also: {letter_date: '', written_on: ''}}
  reason_for_referral: {type: text, description: presenting complaint, value: exertional chest tightness, also: {presenting_problem: '', chief_complaint: ''}}
  blood_pressure: {type: text, description: at this visit, value: 148/92, also: {bp: '', latest_bp_reading: ''}}
  current_medications: {type: text, cardinality: many, description: '', value: [Perindopril 5 mg mane, Rosuvastatin 10 mg nocte, Aspirin 100 mg daily], also: {meds: each with dose, drug_list: ''}}
  allergies: {type: text, description: '', value: Sulfonamides (rash), also: {adverse_reactions: '', known_allergy: as written}}
  referral_validity: {type: duration, description: '', value: P12M, also: {valid_for: '', referral_period: how long the referral lasts}}
  private_health_fund: {type: text, description: '', value: null, also: {insurer: '', health_fund_name: ''}}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:10.5pt Cambria,serif;margin:30px}.m{columns:2;font-size:9.5pt}.m div{break-inside:avoid}</style>
  <div class=r style="border-bottom:1px solid #088;color:#066"><h2>Banksia Street Family Practice</h2><small>3 Banksia St, Yarrowie SA 5999 · Ph (08) 5550 4410 · Fax (08) 5550 4411</small></div><p>5/8/2031<p>Dr Anil Weerasekera<br>Gulfside Heart Centre<br>Suite 9, 200 Pier Tce<br>Glenorrin SA 5990<p>Dear Anil,<p style="margin-left:30px"><b>Re: Mr Graeme Tuckwell, DOB 29/1/1962</b><br>88 Shearers Rd, Yarrowie · 0491 570 156<br>Medicare 2999 41807 3 · Fund: nil
  <p>Thank you for seeing Graeme, a retired fencer aged 69, with six weeks of exertional chest tightness. It settles within five minutes of rest. His BP today was 148/92 (136/84 in February), pulse 72 and regular. ECG on 1/8/2031 showed sinus rhythm. I would value your view on a stress echo, ideally within 2 weeks.<div class=m><div><b>Past history</b><br>2019 Hypertension<br>2024 Hyperlipidaemia<br>2027 R knee replacement (Dr Colm Petrakis)</div><div><b>Current medications</b><br>Perindopril 5 mg mane<br>Rosuvastatin 10 mg nocte<br>Aspirin 100 mg daily</div></div><p><b>Allergies</b><br>Sulfonamides (rash)<p>This referral is valid for 12 months.<p>Kind regards,<p>Dr Siobhan Marangos<br>MBBS FRACGP<br>4418027K<footer>cc: Dr Petrakis. Electronically signed. A fictitious letter.</footer>
