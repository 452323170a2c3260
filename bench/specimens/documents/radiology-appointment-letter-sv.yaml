locale: sv_SE
form: txt
fields:
  patient_name: {type: person-name, description: '', value: Ebba Lindskär, also: {addressee: the person called to the visit, patient: Patientens namn}}
  personal_number: {type: identifier, description: National ID (personnummer), value: 19790231-4418, also: {patient_id: '', personnummer: ''}}
  appointment_date: {type: date, description: '', value: '2027-09-21', also: {visit_day: when the examination takes place, besoksdatum: Datum för besöket}}
  appointment_time: {type: time, description: Start of the examination, value: '08:40', also: {starts_at: 'booked time, not arrival time', klockslag: Bokad tid}}
  examination: {type: text, description: What will be done, value: magnetkameraundersökning av höger knä, also: {procedure: '', undersokning: Typ av undersökning}}
  department: {type: text, description: Unit that sends the letter, value: Bild- och funktionsmedicin, also: {clinic: '', mottagning: ''}}
  directions: {type: text, description: Lift and floor, value: 'hiss C, plan 3', also: {where_in_building: '', vagbeskrivning: Hiss och våning}}
  referring_doctor: {type: person-name, description: '', value: Torkel Ahlmarker, also: {referred_by: physician who asked for the examination, remittent: Remitterande läkare}}
  fee: {type: money, description: Patient fee (patientavgift), value: 250, also: {visit_cost: '', patientavgift: Avgift för besöket}}
  no_show_fee: {type: money, description: '', value: 400, also: {missed_appointment_charge: what is billed if the patient does not come, avgift_uteblivet_besok: ''}}
  duration: {type: duration, description: How long it takes, value: PT45M, also: {expected_length: '', tidsatgang: ''}}
  rebooking_phone: {type: phone, description: '', value: 010-555 41 20, also: {cancel_phone: number to call to change the time, telefon_ombokning: ''}}
  examining_doctor: {type: person-name, description: Who will perform the examination, value: null, also: {radiologist: '', undersokande_lakare: ''}}
document: |2
  Norrviks lasarett                                   KALLELSE
  Bild- och funktionsmedicin                          2027-08-30
                                                      19790231-4418

                                    Ebba Lindskär
                                    Tallbitsvägen 14 lgh 1102
                                    824 99 Norrvik

  Välkommen till oss!

  Din läkare Torkel Ahlmarker vid Sjöängens hälsocentral skickade en remiss
  den 12 augusti 2027. Vi har nu bokat en magnetkameraundersökning av höger knä
  tisdagen den 21 september 2027 kl. 08.40. Anmäl dig i kassan senast
  kl. 08.20 och ta sedan hiss C, plan 3. Själva undersökningen tar omkring
  45 minuter.

  Har du pacemaker eller metall i kroppen? Ring då sjuksköterska
  Noomi Berglöv på 010-555 41 37 före den 14 september.

  Besöket kostar 250 kr och frikort gäller. Passar inte tiden ringer du
  010-555 41 20, vardagar 07.30-11.30, minst 24 timmar i förväg. Uteblir du
  fakturerar vi 400 kr, även om du har frikort.

  Parkering vid entré 2 kostar 15 kr i timmen. Sjukresa beställs på
  010-555 90 00. Svaret går till din läkare inom 2 veckor.

  Med vänlig hälsning
  Alva Rundqvist, medicinsk sekreterare

  Lasarettsbacken 1, 824 98 Norrvik   Växel 010-555 40 00   Remiss-id R27-118204
  Detta är ett påhittat exempel.
