locale: en_US
form: pdf
fields:
  case_number: {type: identifier, description: '', value: 31-CV-04418, also: {docket_no: '', court_file_id: ''}}
  court: {type: text, description: '', value: SUPERIOR COURT OF TALLIS COUNTY, also: {forum: name of the court, filed_in: ''}}
  plaintiff: {type: organization, description: '', value: 'Greywater Marine Repair, Inc.', also: {claimant: who is suing, filing_party: ''}}
  defendant_company: {type: text, description: '', value: Osprey Point Charters LLC, also: {respondent_business: the company being sued, corporate_defendant: ''}}
  judge: {type: person-name, description: '', value: Lucinda Farquharson, also: {assigned_judge: '', presiding_officer: ''}}
  plaintiff_attorney: {type: text, description: '', value: Amos Teitelbaum, also: {counsel: '', lawyer_name: who signed the pleading}}
  bar_number: {type: text, description: '', value: '299418', also: {attorney_license_no: '', sbn: ''}}
  filing_date: {type: date, description: '', value: '2031-03-12', also: {filed_on: '', date_received_by_clerk: ''}}
  contract_date: {type: date, description: '', value: '2030-05-20', also: {agreement_signed: '', deal_date: when the disputed contract was made}}
  damages_sought: {type: money, description: '', value: 48760, also: {claim_amount: principal demanded, amount_in_dispute: ''}}
  interest_rate: {type: percent, description: '', value: 0.1, also: {prejudgment_interest: yearly rate asked for, annual_interest: ''}}
  jury_demand: {type: boolean, description: '', value: false, also: {jury_trial_requested: '', wants_jury: ''}}
  trial_date: {type: date, description: '', value: null, also: {trial_set_for: '', trial_start: ''}}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:11pt/1.5 'Times New Roman';margin:10px 30px;border-left:3px double;border-right:1px solid;padding:0 16px}p{text-indent:30px;margin:5px 0}</style>
  <div style="float:right;border:2px solid;font:8pt Arial;padding:6px;text-align:center">ELECTRONICALLY FILED<br>3/12/2031 2:41 PM<br>By: Rosa Quintrell, Deputy Clerk</div><div style="line-height:1.1">Amos Teitelbaum (SBN 299418)<br>TEITELBAUM &amp; ROWE<br>600 Customhouse Plaza<br>Tallis, CA 95999<br>(707) 555-0136<br>Attorneys for Plaintiff</div><h3 class=c>SUPERIOR COURT OF TALLIS COUNTY</h3><table><tr><td style="border-right:1px solid;border-bottom:1px solid;width:52%">Greywater Marine Repair, Inc.,<br>&emsp;&emsp;&emsp;&emsp;Plaintiff,<br>&emsp;v.<br>Osprey Point Charters LLC; Dale Hutchings, an individual,<br>&emsp;&emsp;&emsp;&emsp;Defendants.<td>No. 31-CV-04418<br><b>COMPLAINT FOR BREACH OF CONTRACT</b><br>Hon. Lucinda Farquharson, Dept. 6<br>Case conference: July 15, 2031<br>Trial: None set</table>
  <p>1. Plaintiff runs a boatyard in this county. The amount at issue exceeds $35,000.<p>2. On May 20, 2030, the parties agreed in writing that Plaintiff would repower the vessel <i>Second Wind</i> for $73,760.00.<p>3. Plaintiff finished on August 9, 2030. Defendants paid $25,000.00 and have ignored a demand sent October 1, 2030.<p>WHEREFORE, Plaintiff asks for judgment of $48,760.00, interest at 10% a year from September 8, 2030, and costs including the $435 filing fee. Plaintiff waives a jury.<div class=f><div>Dated: March 10, 2031</div><div>/s/ Amos Teitelbaum</div></div><footer class=c>COMPLAINT – 1 – (a fictitious pleading)</footer>
