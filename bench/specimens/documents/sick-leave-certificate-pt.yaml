locale: pt_PT
form: pdf
fields:
  patient: {type: person-name, description: '', value: Duarte Nóbrega Cachopo, also: {insured_person: who is unfit for work, beneficiario: ''}}
  social_security_number: {type: identifier, description: (NISS), value: '11904472085', also: {insurance_no: '', niss: ''}}
  birth_date: {type: date, description: '', value: '1990-12-05', also: {patient_dob: '', data_nascimento: ''}}
  doctor: {type: person-name, description: '', value: Inês Valadão Seixas, also: {certifying_physician: '', medico: ''}}
  doctor_licence: {type: identifier, description: Professional card number, value: '58817', also: {physician_registration: '', cedula_profissional: ''}}
  health_unit: {type: organization, description: '', value: USF Ponte das Lavadeiras, also: {clinic: '', unidade_de_saude: ''}}
  reason: {type: choice, choices: [illness, occupational disease, family care], description: '', value: illness, also: {leave_category: '', classificacao_situacao: ''}}
  certificate_type: {type: choice, choices: [initial, extension], description: '', value: extension, also: {first_or_follow_up: '', tipo_de_periodo: ''}}
  start_date: {type: date, description: Of this period, value: '2026-11-14', also: {unfit_from: first day covered by this certificate, data_inicio: ''}}
  end_date: {type: date, description: '', value: '2026-12-03', also: {unfit_until: '', data_termo: ''}}
  days: {type: integer, description: '', value: 20, also: {days_certified: '', numero_dias: ''}}
  hospitalised: {type: boolean, description: '', value: false, also: {inpatient_stay: '', internamento: ''}}
  leave_home_reason: {type: text, description: Why the patient may go out, value: 'Fisioterapia, às segundas e quintas de manhã', also: {outing_justification: '', fundamentacao: ''}}
  diagnosis: {type: text, description: '', value: null, also: {medical_condition: name of the disease, diagnostico: ''}}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:8.5pt DejaVu Sans}fieldset{margin:9px 0;border:1px solid #176}legend{color:#176;font-weight:700}u{text-underline-offset:3px;font-family:DejaVu Sans Mono}</style>
  <h2 class=c>CERTIFICADO DE INCAPACIDADE TEMPORÁRIA<br>PARA O TRABALHO</h2><div class=r>N.º 2026-7741-0938</div><fieldset><legend>1 Identificação e declaração do médico</legend><u>Inês Valadão Seixas</u>, portadora da cédula profissional n.º <u>58817</u>, ao serviço da <u>USF Ponte das Lavadeiras</u>, observou a pessoa abaixo indicada e considera que não pode trabalhar.</fieldset><fieldset><legend>2 Beneficiário</legend><div class=f><span>NISS <u>11904472085</u></span><span>N.º de utente <u>384 990 126</u></span><span>Nasc. <u>05-12-1990</u></span></div>Nome <u>Duarte Nóbrega Cachopo</u><br><br>Familiar doente ______________________ Parentesco ___________</fieldset><fieldset><legend>3 Elementos relativos à incapacidade</legend><div class="f e"><div><b>Classificação</b><br>☒ Doença natural<br>☐ Doença profissional<br>☐ Assistência a familiares</div><div><b>Período</b><br>☐ Inicial ☒ Prorrogação<br><br><b>Internamento</b><br>☐ Sim ☒ Não</div><table class=g>
  <tr><td>Data de início</td><td>14-11-2026</td></tr>
  <tr><td>Data do termo</td><td>03-12-2026</td></tr>
  <tr><td>N.º de dias</td><td>20</td></tr>
  </table></div>Certificado anterior: 2026-7741-0812, de 02-11-2026 a 13-11-2026 (12 dias)</fieldset><fieldset><legend>4 Permanência no domicílio</legend>Pode ausentar-se das 11h às 15h e das 18h às 21h.<br>Fundamentação: <u>Fisioterapia, às segundas e quintas de manhã</u></fieldset><fieldset><legend>5 Autenticação</legend>Assinado digitalmente em 13-11-2026, às 16:20</fieldset><p class=s>Exemplar para a entidade patronal. Certificado fictício.</p>
