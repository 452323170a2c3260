locale: fr_FR
form: txt
fields:
  landlord: {type: organization, description: (Bailleur), value: SCI des Trois Tilleuls, also: {lessor: who owns and lets the premises, bailleur: ''}}
  tenant: {type: organization, description: '', value: Atelier Brindille SARL, also: {lessee: who rents, preneur: Locataire}}
  premises_address: {type: postal-address, description: '', value: '27 rue des Teinturiers, 69999 Lyon', also: {leased_property: where the shop is, adresse_locaux: ''}}
  start_date: {type: date, description: '', value: '2027-09-01', also: {lease_commencement: '', date_effet: Prise d'effet du bail}}
  end_date: {type: date, description: '', value: '2036-08-31', also: {lease_expiry: '', date_fin: ''}}
  annual_rent: {type: money, description: Excluding tax and charges, value: 21600, also: {base_rent_per_year: '', loyer_annuel: ''}}
  security_deposit: {type: money, description: (dépôt de garantie), value: 3600, also: {deposit: '', depot_de_garantie: ''}}
  permitted_uses: {type: text, cardinality: many, description: '', value: [vente de fleurs, cours d'art floral], also: {allowed_activities: businesses the tenant may run, destination: Activités autorisées}}
  guarantor: {type: person-name, description: (caution), value: Maxence Rouvillois, also: {surety: who backs the tenant's debts, caution: ''}}
  key_money: {type: money, description: Entry premium (pas-de-porte), value: null, also: {upfront_premium: '', droit_entree: ''}}
document: |2
  BAIL COMMERCIAL

  Entre la SCI des Trois Tilleuls, au capital de 150 000 euros, dont le siège est
  4 montée du Belvédère, 69998 Caluire, représentée par Hortense Delavigerie,
  ci-après « le Bailleur »,
  et Atelier Brindille SARL, au capital de 8 000 euros, sise 11 impasse Jacquard,
  69997 Bron, représentée par sa gérante Capucine Rouvillois, ci-après « le Preneur »,
  il est convenu ce qui suit.

  Article 1. Le Bailleur loue au Preneur une boutique de 74 m² avec cave, au
  rez-de-chaussée du 27 rue des Teinturiers, 69999 Lyon, occupée jusqu'au
  31 mars 2027 par la société Optique Verlaine.

  Article 2. Le bail est conclu pour neuf ans, du 1er septembre 2027 au
  31 août 2036. Les clés seront remises dès le 16 août 2027 pour travaux. Le
  Preneur pourra partir tous les trois ans en prévenant six mois à l'avance.

  Article 3. Les lieux serviront uniquement aux activités de vente de fleurs et de
  cours d'art floral, à l'exclusion de toute restauration.

  Article 4. Le loyer est de vingt et un mille six cents euros (21 600 €) par an
  hors taxes, payable par termes mensuels de 1 800 €, outre une provision pour
  charges de 140 €. Aucun pas-de-porte n'est demandé.

  Article 5. Le Preneur remet ce jour 3 600 €, que le Bailleur gardera en garantie
  jusqu'à son départ. M. Maxence Rouvillois, né le 2 mai 1961, se porte caution
  solidaire dans la limite de 43 200 €.

  Fait à Lyon le 12 juillet 2027, en trois exemplaires.
  Acte fictif.
