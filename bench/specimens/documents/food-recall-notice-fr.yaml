locale: fr_FR
form: txt
fields:
  product_name: {type: text, description: '', value: Tomme fermière au lait cru, also: {recalled_item: what is being recalled, denomination: Nom du produit}}
  brand: {type: text, description: Brand (marque), value: Les Prés d'Aubrel, also: {sold_under: brand name, marque: ''}}
  barcode: {type: identifier, description: GTIN / EAN, value: '3799990418273', also: {product_code: '', code_barres: ''}}
  lot_numbers: {type: identifier, cardinality: many, description: Recalled lots, value: [L27-142, L27-143, L27-147], also: {batches: only those affected, lots: Numéros de lot concernés}}
  sold_from: {type: date, description: First day on sale, value: '2027-05-25', also: {marketing_start: '', debut_commercialisation: ''}}
  sold_until: {type: date, description: Last day on sale, value: '2027-06-09', also: {marketing_end: '', fin_commercialisation: ''}}
  hazard: {type: text, description: The contaminant found, value: Listeria monocytogenes, also: {risk_agent: '', motif: Germe ou substance en cause}}
  manufacturer: {type: organization, description: '', value: Fromagerie Vaucresse SAS, also: {recalling_firm: company that issues the recall, fabricant: ''}}
  remedy: {type: choice, choices: [refund, exchange, repair], description: '', value: refund, also: {compensation_type: what the consumer gets, modalite: Mode de compensation}}
  recall_end: {type: date, description: Last day to return the product, value: '2027-07-31', also: {claim_deadline: '', fin_de_procedure: ''}}
  hotline: {type: phone, description: Consumer number, value: 0 800 55 01 62, also: {contact_phone: '', numero_vert: ''}}
  pack_size: {type: text, description: Net weight, value: 280 g, also: {package: size with unit, poids_net: ''}}
  units_recalled: {type: integer, description: '', value: null, also: {quantity_affected: number of packs concerned, nombre_unites: ''}}
document: |2
  *** RAPPEL DE PRODUIT ***
  À afficher en caisse du 11/06/2027 au 26/06/2027

  La société Fromagerie Vaucresse SAS retire de la vente sa
  Tomme fermière au lait cru, vendue en portion de 280 g sous la marque
  Les Prés d'Aubrel, après qu'un autocontrôle du 8 juin 2027 a révélé la
  présence de Listeria monocytogenes.

  Comment reconnaître le produit ?
      code 3799990418273        estampille FR 15.999.004 CE
      lots L27-142, L27-143 et L27-147
      DLC comprises entre le 02/07/2027 et le 07/07/2027

  Ces fromages ont été proposés du 25/05/2027 au 09/06/2027 dans 64 magasins
  Marché Bellerive et Proxi-Cime. Le lot L27-150 et la meule de 1,8 kg
  (code 3799990418280) ne sont pas concernés.

  Ne les consommez pas. Rapportez-les avant le 31 juillet 2027 inclus, même
  sans ticket : leur prix (6,45 €) vous sera rendu.

  En cas de fièvre ou de maux de tête dans les 8 semaines suivant la
  consommation, parlez-en à votre médecin, surtout si vous êtes enceinte.

  Notre service consommateurs répond au 0 800 55 01 62, de 9 h à 18 h.
  Presse : Odile Marchevaux, 01 99 00 42 17.

  Avec toutes nos excuses.
  Fiche 2027-06-0188 - document fictif.
