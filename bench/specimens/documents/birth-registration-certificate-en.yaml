locale: en_IN
form: pdf
fields:
  child_name: {type: person-name, description: Name of the child, value: Anvika Rao Kelgeri, also: {name: '', registered_person: whose birth is certified}}
  sex: {type: choice, choices: [male, female, other], description: '', value: female, also: {gender: '', child_sex: Sex of the child}}
  date_of_birth: {type: date, description: '', value: '2031-02-07', also: {dob: '', born_on: the day the child was born}}
  place_of_birth: {type: text, description: '', value: 'Sanjeevan Maternity Home, Hirepalya', also: {birthplace: hospital or place, born_at: ''}}
  mother_name: {type: person-name, description: '', value: Meghana Kelgeri, also: {mother: Name of mother without honorific, parent_mother: ''}}
  father_name: {type: person-name, description: '', value: Pradyumna Rao Kelgeri, also: {father: Name of father without honorific, parent_father: ''}}
  permanent_address: {type: postal-address, description: Permanent address of parents, value: 'H.No. 3-88, Temple Tank Road, Bellavadi, Karnataka 581999', also: {family_home: not the address at the time of birth, native_address: ''}}
  registration_number: {type: identifier, description: '', value: 'B-2031: 29-90417-000382', also: {reg_no: '', entry_number: number of the entry in the register of births}}
  registration_date: {type: date, description: '', value: '2031-02-15', also: {registered_on: when the birth was entered, dateOfRegistration: ''}}
  issue_date: {type: date, description: '', value: '2031-04-03', also: {certificate_date: when this copy was given out, issued: ''}}
  issuing_authority: {type: text, description: '', value: Hirepalya City Municipal Council, also: {local_body: '', issued_by: office that keeps the register}}
  time_of_birth: {type: time, description: '', value: null, also: {birth_time: '', born_at_time: hour and minute of delivery}}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:10pt 'Times New Roman',serif;border:2px solid #275;padding:24px}td{width:50%;padding:9px 5px}small{font-size:8pt}</style>
  <div class=f><span>No. 0071854</span><span class=r>FORM 5</span></div><div class=c><h3>DEPARTMENT OF VITAL STATISTICS</h3><h2>Hirepalya City Municipal Council</h2><h1>BIRTH CERTIFICATE</h1>(Issued under Rule 8/13 of the Registration Rules)</div>
  <p>The particulars below are a true extract of the register kept for Ward No. 17, Hirepalya Taluk, Tungara District.<table>
  <tr><td>NAME : Anvika Rao Kelgeri<td>SEX : FEMALE
  <tr><td><small>DATE OF BIRTH :</small><br>07-02-2031<br>SEVENTH-FEBRUARY-TWO THOUSAND THIRTY ONE<td><small>PLACE OF BIRTH :</small><br>Sanjeevan Maternity Home, Hirepalya
  <tr><td><small>NAME OF MOTHER :</small><br>Smt. Meghana Kelgeri<td><small>NAME OF FATHER :</small><br>Sri Pradyumna Rao Kelgeri
  <tr><td><small>MOTHER'S ID NO. :</small><br>XXXXXXXX5520<td><small>FATHER'S ID NO. :</small><br>XXXXXXXX0914
  <tr><td><small>ADDRESS OF PARENTS AT THE TIME OF BIRTH :</small><br>Flat 204, Kadamba Residency, 5th Cross,<br>Hirepalya, Karnataka 577999<td><small>PERMANENT ADDRESS OF PARENTS :</small><br>H.No. 3-88, Temple Tank Road,<br>Bellavadi, Karnataka 581999
  <tr><td><small>REGISTRATION NUMBER :</small><br>B-2031: 29-90417-000382<td><small>DATE OF REGISTRATION :</small><br>15-02-2031
  <tr><td><small>REMARKS (IF ANY) :</small><br>Name entered on 28-03-2031<td>
  <tr><td><small>DATE OF ISSUE :</small><br>03-04-2031<td align=right>Sd/- Dr. H. Basavanneppa<br>Registrar (Births &amp; Deaths)
  </table><footer>Updated on 03-04-2031 11:42:08. Fee Rs. 50/- vide challan 88120. Computer generated; this certificate is fictitious.</footer>
