locale: nl_NL
form: txt
fields:
  grid_operator: {type: organization, description: '', value: Veenstroom Netbeheer B.V., also: {issuer: company that announces the outage, netbeheerder: ''}}
  reference: {type: identifier, description: Our reference (Ons kenmerk), value: GO-27-03318, also: {notice_id: '', kenmerk: Kenmerk van de brief}}
  outage_date: {type: date, description: '', value: '2027-04-13', also: {interruption_day: when power will be off, datum_onderbreking: ''}}
  start_time: {type: time, description: Power off from, value: '08:30', also: {off_at: '', begintijd: ''}}
  end_time: {type: time, description: Power expected back, value: '14:00', also: {restored_by: '', eindtijd: Verwacht einde van de onderbreking}}
  fallback_date: {type: date, description: Reserve day (uitwijkdatum), value: '2027-04-20', also: {alternative_date: used if the work is postponed, reservedatum: ''}}
  streets: {type: text, cardinality: many, description: 'Affected streets, without house numbers', value: [Karekietlaan, Turfschipstraat, Oude Wetering], also: {affected_area: street names that lose power, straten: Getroffen straten}}
  addresses_affected: {type: integer, description: '', value: 146, also: {customer_count: how many connections lose supply, aantal_adressen: ''}}
  reason: {type: text, description: The work being done, value: vervangen van een transformator, also: {cause: '', reden: Aard van de werkzaamheden}}
  contractor: {type: organization, description: '', value: Grondwerk Tjaarda, also: {executed_by: firm doing the work, aannemer: ''}}
  emergency_phone: {type: phone, description: 24-hour fault line, value: 0800 555 0199, also: {fault_number: '', storingsnummer: ''}}
  compensation: {type: money, description: Amount paid for this outage, value: null, also: {refund_amount: '', vergoeding: Vergoeding voor deze onderbreking}}
document: |2
  Aan de bewoners van
  Karekietlaan 18
  7999 ZK  Wolderveen

  Datum            Ons kenmerk        Uw aansluiting (EAN)
  29 maart 2027    GO-27-03318        871699900012345678

  Tijdelijk geen stroom

  Beste bewoner,

  Het net in uw wijk wordt drukker. Voor het vervangen van een transformator
  zetten wij daarom op dinsdag 13 april 2027 de stroom uit, van 08.30 tot
  ongeveer 14.00 uur. Bij storm schuift het werk op naar 20 april 2027.

  Het gaat om 146 adressen:
    - Karekietlaan 2 t/m 64
    - Turfschipstraat 1 t/m 89
    - Oude Wetering 5 t/m 31 (oneven)
  De Kerkbrink houdt stroom, maar is vanaf 07.00 uur dicht voor auto's.

  Grondwerk Tjaarda voert het werk voor ons uit en begint op 8 april met graven.
  Uitvoerder Sietse Kolderman is bereikbaar op 06 5550 1274.

  Houd uw vriezer dicht; de inhoud blijft dan zo'n 12 uur goed. Hebt u om
  16.00 uur nog geen stroom? Bel dan dag en nacht 0800 555 0199.
  De vergoeding van € 35,00 bij storingen geldt niet voor aangekondigd werk.

  Met vriendelijke groet,
  Marijke ten Hoeve, omgevingsmanager
  Veenstroom Netbeheer B.V.

  Klantenservice 088 555 0140 | KvK 99018274 | Dit is een fictief voorbeeld.
