locale: es_ES
form: txt
fields:
  contracting_authority: {type: organization, description: '', value: Ayuntamiento de Valdemorilla del Río, also: {buyer: public body that awards the contract, entidad_adjudicadora: ''}}
  file_number: {type: identifier, description: Case number (expediente), value: SER-2027/041, also: {tender_id: '', expediente: Número de expediente}}
  subject: {type: text, description: What is being procured, value: Mantenimiento de parques y arbolado urbano, also: {contract_title: '', objeto: Objeto del contrato}}
  contract_type: {type: choice, choices: [works, services, supplies], description: '', value: services, also: {category: nature of the contract, tipo_contrato: ''}}
  cpv_code: {type: identifier, description: Main CPV, value: 77311000-3, also: {classification: main procurement vocabulary code, cpv: CPV principal}}
  budget_net: {type: money, description: Base budget without VAT, value: 486000, also: {tender_amount_excl_tax: '', presupuesto_sin_iva: 'Presupuesto base, importe neto'}}
  estimated_value: {type: money, description: (Valor estimado), value: 810000, also: {total_value_with_extensions: '', valor_estimado: ''}}
  term: {type: duration, description: Initial duration, value: P3Y, also: {contract_length: without extensions, plazo_ejecucion: ''}}
  submission_deadline: {type: date, description: '', value: '2027-03-22', also: {bids_due: last day for offers, fecha_limite: Fin del plazo de presentación}}
  price_opening_date: {type: date, description: Opening of the financial offers, value: '2027-04-06', also: {financial_bid_opening: '', apertura_economica: ''}}
  performance_bond: {type: percent, description: Final guarantee (garantía definitiva), value: 0.05, also: {guarantee_rate: security the winner must lodge, garantia_definitiva: ''}}
  bid_bond: {type: money, description: Provisional guarantee, value: null, also: {tender_security: deposit needed to bid, garantia_provisional: ''}}
  award_criteria: {type: rows, columns: {criterion: {type: text, description: ''}, points: {type: integer, description: ''}}, description: '', value: [{criterion: Oferta económica, points: 55}, {criterion: Plan de trabajo, points: 30}, {criterion: Maquinaria eléctrica, points: 15}], also: {scoring: how bids are weighted, criterios: Criterios de adjudicación}}
document: |2
  BOLETÍN PROVINCIAL   Núm. 37   Martes, 23 de febrero de 2027   Pág. 1184

  912. Anuncio de licitación aprobado por decreto 2027-0216, de 17 de febrero.

  1. Entidad adjudicadora.
     a) Organismo: Ayuntamiento de Valdemorilla del Río.
     b) Dependencia: Secretaría General. Tel. 925 55 01 18.
     c) Expte.: SER-2027/041 (sustituye al SER-2026/112, desierto).
  2. Objeto.
     a) Tipo: servicios. b) Descripción: Mantenimiento de parques y
     arbolado urbano. c) Lotes: no. d) CPV: 77311000-3 (principal) y
     77341000-2. e) Duración: tres años, prorrogables por otros dos.
  3. Tramitación ordinaria, procedimiento abierto. Criterios:
        Oferta económica ............ 55 puntos
        Plan de trabajo ............. 30 puntos
        Maquinaria eléctrica ........ 15 puntos
  4. Valor estimado: 810.000,00 euros.
  5. Presupuesto base. Importe neto: 486.000,00 euros. IVA (21 %):
     102.060,00 euros. Importe total: 588.060,00 euros.
  6. Garantías. Provisional: no se exige. Definitiva: 5 % del precio.
  7. Solvencia: volumen anual de negocio de al menos 243.000,00 euros.
  8. Ofertas: por vía electrónica, hasta las 14:00 del 22 de marzo de 2027.
     Se admiten consultas hasta el 15 de marzo de 2027.
  9. Apertura.
     Sobre B (técnico): 25 de marzo de 2027, 10:00.
     Sobre C (económico): 6 de abril de 2027, 12:00.

  Valdemorilla del Río, 18 de febrero de 2027.- La Alcaldesa, Nieves Orcajo Belmar.
  Anuncio ficticio, sin validez.
