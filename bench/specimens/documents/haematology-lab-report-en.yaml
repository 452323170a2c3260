locale: en_IN
form: pdf
fields:
  patient_name: {type: person-name, description: '', value: Lakshmi Venkataraghavan, also: {name: 'patient, without Mr/Mrs', pt_name: ''}}
  age: {type: integer, description: in years, value: 46, also: {patient_age: '', age_years: ''}}
  lab_number: {type: identifier, description: Lab No., value: TP310914227, also: {accession_id: '', sample_ref: 'the laboratory''s number for this order, not the UHID'}}
  referring_doctor: {type: person-name, description: '', value: Imtiaz Barodawala, also: {ordered_by: physician who asked for the test, ref_by: ''}}
  collection_date: {type: date, description: '', value: '2031-09-14', also: {sample_drawn_on: '', specimen_date: ''}}
  collection_time: {type: time, description: '', value: '07:52', also: {drawn_at: '', sample_time: when blood was taken}}
  report_date: {type: date, description: '', value: '2031-09-15', also: {reported_on: '', released: when results were issued}}
  specimen_type: {type: text, description: '', value: EDTA Whole Blood, also: {sample: '', material: what was analysed}}
  haemoglobin: {type: number, description: result in g/dL, value: 9.8, also: {hb: '', hgb_value: 'The patient''s measured hemoglobin, not the reference range'}}
  mcv: {type: number, description: '', value: 71.4, also: {mean_cell_volume: '', mcv_fl: result}}
  haemoglobin_reference_range: {type: text, description: '', value: 12.0 - 15.0, also: {hb_normal_range: '', hgb_ref_interval: as printed}}
  impression: {type: text, description: '', value: Microcytic hypochromic anaemia, also: {conclusion: the pathologist's finding, interpretation: ''}}
  pathologist: {type: person-name, description: '', value: Sharvari Phadnis, also: {signed_by: doctor who authorised the report, approver: ''}}
  ferritin: {type: number, description: '', value: null, also: {serum_ferritin_result: '', ferritin_ng_ml: ''}}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:9pt Arial,sans-serif}.t th{border-block:1.5px solid}.i{border:1px solid;border-radius:6px;padding:4px}</style>
  <div style="background:#a11;color:#fff;padding:8px"><h2>TRINETRA PATHLABS</h2>12, Lakeview Arcade, Chandravati 411999 · care@trinetra.example</div><div class=i><table>
  <tr><td>Name<td>: <b>Mrs. Lakshmi Venkataraghavan</b><td>Collected<td>: 14-Sep-2031 07:52 AM
  <tr><td>Age/Sex<td>: 46 Y / F<td>Received<td>: 14-Sep-2031 10:15 AM
  <tr><td>Ref. By<td>: Dr. Imtiaz Barodawala<td>Reported<td>: 15-Sep-2031 09:04 AM
  <tr><td>Lab No.<td>: TP310914227<td>UHID<td>: 00418826
  </table></div><h3 class=c>COMPLETE BLOOD COUNT</h3><small>Sample: EDTA Whole Blood</small><table class=t>
  <tr><th>Investigation<th>Result<th><th>Unit<th>Biological Ref. Interval
  <tr><td><small>Haemoglobin</small><br>(Photometry)<td><b>9.8</b><td>L<td>g/dL<td>12.0 - 15.0
  <tr><td>RBC Count<td>4.42<td><td>mill/cumm<td>3.8 - 4.8
  <tr><td>PCV<td><b>31.6</b><td>L<td>%<td>36 - 46
  <tr><td>MCV<td><b>71.4</b><td>L<td>fL<td>83 - 101
  <tr><td>MCH<td><b>22.2</b><td>L<td>pg<td>27 - 32
  <tr><td>Total Leucocyte Count<td>7,300<td><td>/cumm<td>4,000 - 10,000
  <tr><td>&emsp;Neutrophils<td>61<td><td>%<td>40 - 80
  <tr><td>&emsp;Lymphocytes<td>31<td><td>%<td>20 - 40
  <tr><td>Platelet Count<td>3.9<td><td>lakh/cumm<td>1.5 - 4.1
  <tr><td>Serum Ferritin<td>To follow<td><td>ng/mL<td>13 - 150
  </table><p><b>Impression:</b> Microcytic hypochromic anaemia<br><b>Advice:</b> Iron studies. Kindly correlate clinically. Previous Hb 10.9 on 02-Mar-2031.<p class=c>*** End of Report ***<div class=f><p>Nilesh Gavankar<br><small>Lab Technician, DMLT</small><p class=r>Dr. Sharvari Phadnis<br><small>MD, Consultant Pathologist, Reg. 2011/04/0992</small></div><footer>Not for medico-legal use. Fictitious report.</footer>
