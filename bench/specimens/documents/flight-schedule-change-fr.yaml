locale: fr_FR
form: eml
fields:
  booking_reference: {type: identifier, description: '', value: QZ7K4M, also: {pnr: record locator, reference_reservation: ''}}
  airline: {type: organization, description: '', value: Air Ponant, also: {carrier: '', compagnie: Compagnie aérienne}}
  passengers: {type: person-name, cardinality: many, description: '', value: [Gaspard Thévenoux, Lison Thévenoux], also: {traveller_names: everyone on the booking, passagers: ''}}
  new_flight_number: {type: identifier, description: '', value: PN 418, also: {rebooked_flight: the replacement outbound flight, nouveau_vol: ''}}
  old_flight_number: {type: identifier, description: '', value: PN 412, also: {cancelled_flight: '', ancien_vol: Vol initialement réservé}}
  new_departure_date: {type: date, description: '', value: '2027-07-18', also: {travel_date: 'outbound, after the change', nouvelle_date: ''}}
  new_departure_time: {type: time, description: '(Départ, nouvel horaire)', value: '06:55', also: {leaves_at: revised outbound time, heure_depart: Nouvel horaire}}
  new_arrival_time: {type: time, description: '', value: '09:20', also: {lands_at: revised outbound arrival, heure_arrivee: Nouvelle heure d'arrivée}}
  original_departure_time: {type: time, description: '', value: '14:10', also: {previous_etd: '', heure_depart_initiale: ''}}
  destination: {type: text, description: Arrival city of the outbound flight, value: Palerme, also: {to_city: '', ville_arrivee: ''}}
  reply_deadline: {type: date, description: '', value: '2027-06-16', also: {respond_by: last day to refuse the change, date_limite_reponse: ''}}
  refund_amount: {type: money, description: Cash refund offered, value: 486.4, also: {money_back: '', remboursement: Montant remboursable}}
  new_seats: {type: text, description: Seats on the new flight, value: null, also: {seat_numbers: after rebooking, sieges: Sièges du nouveau vol}}
  tickets: {type: rows, columns: {name: {type: person-name, description: ''}, ticket: {type: identifier, description: ''}}, description: (billets), value: [{name: Gaspard Thévenoux, ticket: 999-2104477810}, {name: Lison Thévenoux, ticket: 999-2104477811}], also: {e_tickets: ticket number for each traveller, billets: ''}}
document: |2
  From: Air Ponant <info@airponant.example>
  To: g.thevenoux@courriel.example
  Subject: Votre voyage QZ7K4M : changement d'horaire
  Date: Wed, 02 Jun 2027 11:26:00 +0200
  Content-Type: text/plain; charset=utf-8

  Bonjour,

  Notre programme d'été évolue et votre aller Nantes - Palerme est modifié.
  Nous en sommes désolés.

  Dossier QZ7K4M
  M. Gaspard Thévenoux     billet 999-2104477810
  Mlle Lison Thévenoux     billet 999-2104477811

                    AVANT             DÉSORMAIS
  Vol               PN 412            PN 418
  Date              17/07/2027        18/07/2027
  Départ            14h10             06h55
  Arrivée           16h35             09h20
  Fin enregistr.    13h25             06h10
  Sièges            14A 14B           à choisir

  Votre retour PN 413 du 31/07/2027 (départ 17h25, arrivée 20h00) ne change pas.

  Si cela vous convient, il n'y a rien à faire. Sinon, vous avez jusqu'au
  16 juin 2027 pour choisir un autre vol sans frais, un avoir de 535,00 €
  valable 12 mois, ou récupérer les 486,40 € réglés le 9 février 2027.

  Le service clients d'Air Ponant
  02 61 91 04 40, tous les jours de 8h à 20h

  Message fictif, créé à titre d'exemple.
