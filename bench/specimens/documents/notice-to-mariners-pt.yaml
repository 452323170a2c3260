locale: pt_PT
form: txt
fields:
  notice_number: {type: identifier, description: '', value: 58/2027, also: {warning_id: number of this notice, numero_aviso: ''}}
  authority: {type: organization, description: '', value: Capitania do Porto de Vila Marém, also: {issued_by: office responsible, entidade_emissora: ''}}
  issue_date: {type: date, description: '', value: '2027-05-04', also: {signed_on: '', data_emissao: Data do aviso}}
  activity: {type: text, description: Kind of operation, value: dragagem de manutenção, also: {works_type: '', natureza_trabalhos: ''}}
  start_date: {type: date, description: '', value: '2027-05-10', also: {valid_from: first day of the works, inicio: ''}}
  end_date: {type: date, description: '', value: '2027-06-18', also: {valid_to: last day of the works, fim: Termo dos trabalhos}}
  vessel_name: {type: text, description: The dredger (draga), value: Garça Real, also: {working_vessel: main ship doing the job, nome_draga: ''}}
  call_sign: {type: identifier, description: (indicativo de chamada), value: CSZX7, also: {radio_id: of the working vessel, indicativo: ''}}
  safety_distance: {type: text, description: Berth to keep (resguardo), value: 150 metros, also: {minimum_clearance: with unit, resguardo: ''}}
  vhf_channel: {type: integer, description: Working channel to contact the dredger, value: 12, also: {radio_channel: '', canal_vhf: Canal de trabalho}}
  speed_limit: {type: number, description: In knots, value: 4, also: {max_speed_kn: '', velocidade_maxima: ''}}
  cancels_notice: {type: identifier, description: '', value: 41/2027, also: {supersedes: earlier notice withdrawn, aviso_cancelado: ''}}
  signatory: {type: person-name, description: '', value: Duarte Seixal Morgado, also: {harbour_master: '', capitao_do_porto: ''}}
  imo_number: {type: identifier, description: '', value: null, also: {ship_imo: IMO number of the dredger, numero_imo: ''}}
document: |2
  CAPITANIA DO PORTO DE VILA MARÉM
  AVISO À NAVEGAÇÃO LOCAL N.º 58/2027

  Costa Oeste - Barra de Vila Marém - Carta 26499

  Faz-se saber que:

  1. Entre 10 de maio de 2027 e 18 de junho de 2027, de dia e de noite, a empresa
  Hidrofundo, S.A. procede à dragagem de manutenção do canal de acesso, entre as
  boias n.º 3 e n.º 8, até à cota de 7,5 metros.

  2. Opera no local a draga "Garça Real", de 68 metros, indicativo CSZX7, com o
  apoio da lancha "Maçarico" (CSZK2). Os dragados são largados a 3 milhas da
  costa, na posição 40º 11,20' N 009º 02,75' W.

  3. Toda a navegação deve passar a pelo menos 150 metros da draga, sem exceder
  4 nós, e combinar a passagem no canal 12 de VHF. O canal 16 fica reservado
  para socorro.

  4. É proibido fundear artes de pesca a menos de 300 metros do eixo do canal.
  As infrações são punidas com coima de 400 a 2500 euros.

  5. Fica cancelado o Aviso n.º 41/2027, de 29 de março de 2027. Mantém-se em
  vigor o Aviso n.º 12/2027 (farolim do molhe sul apagado).

  Vila Marém, 4 de maio de 2027

  O Capitão do Porto,
  Duarte Seixal Morgado
  Capitão-de-fragata
  Aviso fictício. Não usar para navegar.
