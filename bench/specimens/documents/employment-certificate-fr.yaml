locale: fr_CA
form: pdf
fields:
  employee: {type: person-name, description: '', value: Laurianne Bouffard-Roy, also: {worker_name: the person the letter is about, nom_employe: ''}}
  employer: {type: organization, description: '', value: Emballages Kamourak inc., also: {company: '', employeur: ''}}
  job_title: {type: text, description: Current position, value: technicienne en contrôle de la qualité, also: {role: the post held now, poste_actuel: ''}}
  hire_date: {type: date, description: '', value: '2018-08-13', also: {employed_since: '', date_embauche: ''}}
  contract_type: {type: choice, choices: [permanent, temporary], description: '', value: permanent, also: {employment_status: '', statut: ''}}
  weekly_hours: {type: number, description: '', value: 37.5, also: {hours_per_week: '', heures_par_semaine: ''}}
  annual_salary: {type: money, description: Base pay per year, value: 61425, also: {base_salary: without bonus or overtime, salaire_annuel: ''}}
  bonus: {type: money, description: Last bonus paid, value: 2300, also: {variable_pay: '', prime: ''}}
  employee_number: {type: identifier, description: (matricule), value: E-20931, also: {staff_id: '', matricule: ''}}
  letter_date: {type: date, description: '', value: '2026-10-05', also: {issued: '', date_attestation: ''}}
  signatory: {type: person-name, description: '', value: Marc-Antoine Ouellon, also: {signed_by: '', signataire: ''}}
  signatory_title: {type: text, description: '', value: 'Conseiller principal, ressources humaines', also: {signer_position: '', fonction_signataire: ''}}
  recipient: {type: organization, description: '', value: Caisse du Littoral-Est, also: {addressed_to: organisation that asked for the letter, destinataire: ''}}
  end_date: {type: date, description: '', value: null, also: {last_day_of_work: '', date_fin_emploi: ''}}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:10.5pt/1.45 DejaVu Serif;padding:0 12mm}p{text-align:justify}</style>
  <div style="border-left:8px solid #b73;padding-left:8px"><h2>Emballages Kamourak inc.</h2><span class=s>450, rue de l'Anse-Grise, Rivière-du-Loup (Québec) G5R 0Z9 | 418 555-0142</span></div><p>Le 5 octobre 2026</p><p>CONFIDENTIEL</p><p>Madame Josée Pelchat<br>Caisse du Littoral-Est<br>88, rue du Quai<br>Rimouski (Québec) G5L 0Z2</p><p>V/Réf. : HYP-55817<br>N/Réf. : RH-2026-311</p><p class=c><b>Objet : Attestation d'emploi</b></p><p>Madame,</p><p>En réponse à votre demande du 29 septembre 2026, nous confirmons que Laurianne Bouffard-Roy (matricule E-20931) travaille chez nous depuis le 13 août 2018. Engagée comme opératrice de presse, elle occupe depuis le 4 avril 2022 le poste de technicienne en contrôle de la qualité, pour une durée indéterminée, à raison de 37,5 heures par semaine.</p><p>Sa rémunération se compose comme suit :</p><ul><li>un salaire de base de 61 425 $ par année, soit 31,50 $ l'heure;<li>une prime de rendement, qui a été de 2 300 $ en 2025;<li>une cotisation patronale de 4 % au régime de retraite.</ul><p>Ses gains de l'an dernier totalisaient 64 918,40 $. Veuillez agréer, Madame, nos salutations.</p><p style="margin-left:70mm">Marc-Antoine Ouellon<br>Conseiller principal, ressources humaines<br>418 555-0177, poste 214</p><p class=s>MAO/cl – Lettre fictive.</p>
