locale: it_IT
form: txt
fields:
  building_name: {type: text, description: '', value: Condominio Le Magnolie, also: {condominium: the association that is owed, condominio: ''}}
  owner: {type: person-name, description: Who has to pay, value: Ottavia Belloreschi, also: {payer_name: '', condomino: Intestatario dell'avviso}}
  administrator: {type: person-name, description: (amministratore), value: Fulvio Zanardelli, also: {property_manager: '', amministratore: ''}}
  unit: {type: text, description: Apartment (scala/interno), value: B/12, also: {flat_number: '', interno: Scala e interno}}
  ownership_share: {type: number, description: Thousandths (millesimi), value: 47.35, also: {share_of_common_costs: in thousandths, millesimi: ''}}
  ordinary_instalment: {type: money, description: Current ordinary instalment, value: 412.5, also: {regular_charge: this period only, rata_ordinaria: ''}}
  arrears: {type: money, description: '', value: 86.2, also: {previous_balance: unpaid from before, arretrati: Saldo precedente}}
  total_due: {type: money, description: '', value: 1180.2, also: {amount_to_pay: everything requested by this notice, totale_da_versare: ''}}
  due_date: {type: date, description: '', value: '2027-06-30', also: {pay_by: deadline of this payment, scadenza: ''}}
  iban: {type: identifier, description: '', value: IT00Z0999901600000000447120, also: {bank_account: where to transfer, coordinate_bancarie: ''}}
  payment_reference: {type: text, description: (causale), value: MAGN-B12-R3, also: {transfer_memo: what to write on the transfer, causale: ''}}
  approval_date: {type: date, description: Date of the meeting that approved the budget, value: '2027-01-21', also: {budget_voted_on: '', data_assemblea: ''}}
  late_interest_rate: {type: percent, description: '', value: null, also: {penalty_rate: interest on late payment, tasso_di_mora: ''}}
document: |2
  Studio Zanardelli - amministrazioni immobiliari
  Via dei Cordai 8, 37199 Verona - tel. 045 555 0192

  Condominio Le Magnolie                        Gent.ma Sig.ra
  Viale Ontani 41 - C.F. 93099910231            Ottavia Belloreschi
                                                Viale Ontani 41
  Verona, 7 giugno 2027                         37198 Verona

  AVVISO DI PAGAMENTO n. 118 - esercizio 2027

  Sc./Int. B/12     Piano 3°     Mill. 47,35     Box 7

  Come da preventivo approvato dall'assemblea del 21/01/2027:

                                 annuo        versato     in scadenza
  Gestione ordinaria          1.650,00         825,00          412,50
  Rifacimento tetto           2.040,00         680,00          680,00
  Saldo es. precedente                                          86,20
  Spese postali                                                  1,50
                                                          -----------
                                              TOTALE €       1.180,20

  La preghiamo di provvedere entro il 30/06/2027 con bonifico presso la Banca
  dei Lessini, IT00Z0999901600000000447120, indicando MAGN-B12-R3.
  La quarta rata scadrà il 30/09/2027. Sui ritardi maturano gli interessi
  previsti dal regolamento; ogni sollecito costa € 12,00. I lavori al tetto
  sono detraibili al 36%.

  L'amministratore
  rag. Fulvio Zanardelli
  Documento fittizio.
