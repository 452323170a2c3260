locale: es_ES
form: txt
fields:
  court: {type: organization, description: '', value: Juzgado de Primera Instancia n.º 4 de Torrealba, also: {tribunal: which court decided, organo_judicial: ''}}
  case_number: {type: identifier, description: Number of the proceedings (autos), value: 812/2026, also: {docket_no: not the judgment's own number, numero_procedimiento: ''}}
  judgment_date: {type: date, description: '', value: '2027-04-27', also: {decided_on: '', fecha_sentencia: ''}}
  judge: {type: person-name, description: '', value: Amparo Ledesma Quirós, also: {decided_by: '', magistrada: Quien dicta la sentencia}}
  claimant: {type: person-name, description: (demandante), value: Eusebio Carrandi Mola, also: {plaintiff: who sued, demandante: ''}}
  defendants: {type: organization, cardinality: many, description: '', value: ['Reformas Peñalara Sur, S.L.', 'Seguros Albor, S.A.'], also: {parties_sued: '', demandadas: ''}}
  amount_claimed: {type: money, description: '', value: 18740.6, also: {sum_sought: what the plaintiff asked for, cuantia_reclamada: ''}}
  amount_awarded: {type: money, description: '', value: 11215.3, also: {damages: what must be paid, importe_condena: ''}}
  outcome: {type: choice, choices: [upheld, partly upheld, dismissed], description: '', value: partly upheld, also: {result: how the claim fared, sentido_fallo: ''}}
  costs_awarded: {type: money, description: Legal costs, value: null, also: {attorney_fees: '', importe_costas: ''}}
document: |2
  SENTENCIA N.º 143/2027

  En Torrealba, a veintisiete de abril de dos mil veintisiete (27/04/2027).

  D.ª Amparo Ledesma Quirós, titular del Juzgado de Primera Instancia n.º 4 de
  Torrealba, ha visto los autos de juicio ordinario 812/2026, promovidos por
  D. Eusebio Carrandi Mola, con la procuradora D.ª Inés Baldomar y el letrado
  D. Félix Arrieta Sanz, frente a Reformas Peñalara Sur, S.L. y Seguros Albor, S.A.

  ANTECEDENTES
  Primero. El 9 de septiembre de 2026 el actor pidió 18.740,60 euros por las
  filtraciones aparecidas tras una obra por la que había pagado 32.000 euros.
  Segundo. Las demandadas culparon al fabricante, Telas Impermex, S.A., que no es
  parte, y ofrecieron 4.000 euros. El juicio se celebró el 13 de abril de 2027.

  FUNDAMENTOS
  Primero. El perito D. Ramiro Escuder explicó que la lámina se colocó sin solape y
  valoró el arreglo en 9.865,30 euros. Se añaden 1.350 euros de alojamiento.
  Segundo. No se ha probado el daño moral, según el criterio de la sentencia
  77/2024 de la Audiencia Provincial.

  FALLO
  Estimo en parte la demanda y condeno solidariamente a las demandadas a abonar
  11.215,30 euros, con el interés legal. Cada parte pagará sus costas.

  Cabe apelación en veinte días, previo depósito de 50 euros.
  Doy fe: Lucas Nebreda, letrado de la Administración de Justicia.
  Resolución ficticia.
