locale: en_AU
form: pdf
fields:
  file_number: {type: text, description: '', value: R2031/18842, also: {case_ref: '', proceeding_no: ''}}
  applicant: {type: person-name, description: '', value: Hamish Delacorte, also: {claimant_name: '', brought_by: who started the case}}
  respondent: {type: text, description: '', value: Redgum Removals Pty Ltd, also: {other_party: '', defendant: ''}}
  hearing_date: {type: date, description: the date now fixed, value: '2031-10-14', also: {listed_for: '', appearance_day: when the parties must attend}}
  hearing_time: {type: time, description: '', value: '14:15', also: {starts_at: '', listing_time: ''}}
  time_allowed: {type: duration, description: '', value: PT90M, also: {hearing_length: '', estimated_duration: ''}}
  venue: {type: postal-address, description: '', value: 'Level 3, 41 Assembly Street, Warrandale VIC 3997', also: {hearing_address: '', where_to_attend: ''}}
  hearing_room: {type: text, description: '', value: '3.06', also: {courtroom: '', room: ''}}
  mode: {type: choice, choices: [in person, video, telephone], description: '', value: in person, also: {attendance_method: '', hearing_format: ''}}
  amount_claimed: {type: money, description: '', value: 4280, also: {claim_value: '', sum_sought: ''}}
  respondent_evidence_due: {type: date, description: '', value: '2031-09-30', also: {defence_documents_deadline: '', reply_by: when the respondent must file its material}}
  notice_date: {type: date, description: '', value: '2031-09-02', also: {issued_on: '', dated: ''}}
  presiding_member: {type: text, description: '', value: null, also: {adjudicator: '', judge_name: ''}}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:10pt Arial;margin:25px}.h{background:#efefef;border-left:8px solid #602;padding:8px}.h td:first-child{font-weight:bold;width:70px}</style>
  <div class=f><h2 style="color:#602">Southern Civil Claims Tribunal</h2><p class=r>Goods and Services List<br>Quote R2031/18842</div><p>2 September 2031<h1>Notice of adjourned hearing</h1><table>
  <tr><td>APPLICANT<td>Hamish Delacorte
  <tr><td>RESPONDENT<td>Redgum Removals Pty Ltd
  <tr><td>ABOUT<td>Furniture damaged on 11 May 2031; $4,280.00 claimed
  </table><p>The hearing set for 9 September 2031 at 10:00 am will not go ahead. The new details are:<div class=h><table>
  <tr><td>When<td>Tuesday 14 October 2031 at 2:15 pm (90 minutes allowed)
  <tr><td>Where<td>Room 3.06<br>Level 3, 41 Assembly Street, Warrandale VIC 3997
  <tr><td>How<td>You must come to the venue. Arrive by 1:45 pm for screening.
  <tr><td>Before<td>A member to be allocated
  </table></div><h3>What you must do</h3><ol><li>The applicant is to send photos and repair quotes by 16 September 2031.<li>The respondent is to send its documents by 30 September 2031.<li>Ask at least 5 days ahead if you need an interpreter or a video link.</ol><p>If you stay away, orders can be made without you. The application fee of $74.10 has been paid.<p>Perpetua Lindgren<br>Principal Registrar<footer>Post: GPO Box 9918, Warrandale VIC 3996 · 1300 975 707 · registry@scct.example · Fictitious notice.</footer>
