locale: fr_FR
form: pdf
fields:
  notice_number: {type: identifier, description: (Numéro de l'avis), value: '6148203957', also: {ticket_id: '', numero_avis: ''}}
  notice_date: {type: date, description: '', value: '2026-07-21', also: {issue_date: '', date_avis: ''}}
  offence_date: {type: date, description: '', value: '2026-07-12', also: {violation_date: when it happened, date_infraction: ''}}
  offence_time: {type: time, description: '', value: '16:42', also: {time_of_violation: '', heure: ''}}
  location: {type: text, description: Road and marker, value: 'RD 612, PK 18+400', also: {offence_place: road and kilometre point, lieu: voie et point kilométrique}}
  plate: {type: identifier, description: '', value: GH-417-ZT, also: {vehicle_registration: '', immatriculation: ''}}
  vehicle_make: {type: text, description: '', value: ORVAL, also: {car_brand: '', marque: ''}}
  speed_limit: {type: integer, description: km/h, value: 80, also: {permitted_speed: '', vitesse_limite: ''}}
  retained_speed: {type: integer, description: Speed after the technical margin (vitesse retenue), value: 102, also: {charged_speed: 'the speed used for the penalty, not the raw reading', vitesse_retenue: ''}}
  points: {type: integer, description: Licence points lost, value: 2, also: {penalty_points: '', retrait_de_points: ''}}
  standard_fine: {type: money, description: '', value: 135, also: {fine_amount: neither reduced nor increased, amende_forfaitaire: ''}}
  reduced_fine: {type: money, description: '', value: 90, also: {early_payment_amount: '', amende_minoree: ''}}
  addressee: {type: person-name, description: '', value: Gaspard Thévenoux, also: {vehicle_keeper: '', destinataire: ''}}
  licence_number: {type: identifier, description: Driving licence number, value: null, also: {driver_licence: '', numero_permis: ''}}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:8.5pt DejaVu Sans Condensed}h3{background:#3a7d55;color:#fff;padding:3px}.b{border-color:#3a7d55;border-radius:6px}</style>
  <div class=f><div class="b c"><span class="k">Numéro de l'avis de contravention</span><b>6148203957</b></div><h1>AVIS DE CONTRAVENTION</h1><div class="b c"><span class="k">Date de l'avis</span><b>21/07/2026</b></div></div><div class="f e"><p>Madame, Monsieur,<br>Un contrôle automatique a relevé l'infraction ci-dessous avec un véhicule immatriculé à votre nom.</p><p style="padding:8mm">M. Gaspard Thévenoux<br>17 chemin des Amandières<br>34490 CAZOULET</p></div>
  <div class="f e"><div class=b><h3>DESCRIPTION DE L'INFRACTION</h3>Excès de vitesse d'au moins 20 km/h et inférieur à 30 km/h<br><br>Date / heure : le 12/07/2026 à 16h42<br>Lieu : RD 612, PK 18+400<br>Direction : Béziers vers Saint-Pons<br><br>Votre véhicule a été mesuré à 108 km/h pour une vitesse limite autorisée de 80 km/h.<br>La vitesse retenue est de : <b>102 km/h</b></div><div class=b><h3>IDENTIFICATION DU VÉHICULE</h3>. Immatriculation : GH-417-ZT<br>. Pays : FRANCE<br>. Marque : ORVAL<h3>APPAREIL DE CONTRÔLE</h3>. Type : CINEMA 40 - n° 08812<br>. Vérifié le : 03/02/2026<br>. Agent verbalisateur n° 470331</div></div><p>Cette infraction entraîne un retrait de 2 point(s) du permis de conduire.</p><h3>VOUS RECONNAISSEZ L'INFRACTION</h3><table class=g>
  <tr><th>Amende minorée</th><th>Amende forfaitaire</th><th>Amende majorée</th></tr>
  <tr><td><b>90 €</b></td><td><b>135 €</b></td><td><b>375 €</b></td></tr>
  <tr><td>sous 15 jours</td><td>du 16e au 45e jour</td><td>au-delà de 45 jours</td></tr>
  </table>N° de télépaiement : 3336 1482 0395 71 &nbsp; Clé : 48<h3>VOUS CONTESTEZ</h3>Ne payez pas. Renvoyez le formulaire joint avant le 04/09/2026. Renseignements au 08 06 55 50 20.<p class=s>Spécimen fictif, sans valeur.</p>
