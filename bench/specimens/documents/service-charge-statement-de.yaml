locale: de_DE
form: pdf
fields:
  tenant: {type: person-name, description: '', value: Derya Altınbaş, also: {resident_name: who rents the flat, mieter: ''}}
  property_manager: {type: organization, description: '', value: Hausverwaltung Quandel & Riek GmbH, also: {sender: firm that drew up the statement, verwalter: ''}}
  unit_location: {type: text, description: Floor and side of the flat, value: 2. OG links, also: {apartment: where in the building, lage_der_wohnung: ''}}
  occupancy_start: {type: date, description: Start of the tenant's period of use (Nutzungszeitraum), value: '2025-04-01', also: {tenant_period_from: '', nutzungsbeginn: ''}}
  billing_period_end: {type: date, description: '', value: '2025-12-31', also: {period_to: '', abrechnungszeitraum_ende: ''}}
  living_area: {type: number, description: Area of the flat in m², value: 68.5, also: {unit_size_sqm: '', wohnflaeche: der Wohnung}}
  tenant_costs: {type: money, description: Tenant's total share, value: 1459.14, also: {allocated_total: the sum of costs charged to this flat, ihr_anteil_gesamt: ''}}
  prepayments: {type: money, description: (Vorauszahlungen), value: 1620, also: {advances_paid: total paid on account in the period, geleistete_vorauszahlungen: ''}}
  balance: {type: money, description: 'Result of the statement, unsigned', value: 160.86, also: {settlement_amount: '', saldo: Guthaben oder Nachzahlung}}
  outcome: {type: choice, choices: [refund, additional payment], description: '', value: refund, also: {balance_type: whether the tenant gets money back or has to pay, ergebnis: ''}}
  new_monthly_advance: {type: money, description: '', value: 170, also: {future_prepayment: monthly service charge from now on, neue_vorauszahlung: ''}}
  manager_email: {type: email, description: '', value: null, also: {contact_email: '', e_mail: der Verwaltung}}
  costs: {type: rows, columns: {cost_type: {type: text, description: ''}, total: {type: money, description: Cost for the whole building}, share: {type: money, description: Tenant's share}}, description: '', value: [{cost_type: Grundsteuer, total: 2140.0, share: 134.69}, {cost_type: Wasser/Abwasser, total: 4877.3, share: 298.12}, {cost_type: Müllabfuhr, total: 1962.0, share: 123.48}, {cost_type: Gebäudeversicherung, total: 2655.8, share: 167.15}, {cost_type: Heizung/Warmwasser, total: 12408.55, share: 735.7}]}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:9pt DejaVu Serif}th{background:#dbe5ee;font-size:8pt}</style>
  <div class=c style="border-bottom:3px double"><h2>Hausverwaltung Quandel &amp; Riek GmbH</h2>Fuldablick 11 · 34125 Kassel · Fon 0561 555 0190 · www.quandel-riek.example</div>
  <p style="margin:11mm 0">Frau<br>Derya Altınbaş<br>Weidenplan 6<br>34127 Kassel</p><p class=r>Kassel, den 9. Juni 2026</p><h2>Betriebskostenabrechnung 2025</h2><table>
  <tr><td>Objekt:</td><td>0312 Weidenplan 6</td><td>Abrechnungszeitraum:</td><td>01.01.2025 – 31.12.2025</td></tr>
  <tr><td>Einheit:</td><td>WE 07, 2. OG links</td><td>Nutzungszeitraum:</td><td>01.04.2025 – 31.12.2025</td></tr>
  <tr><td>Eigentümer:</td><td>Dr. Volkmar Ahrendsen</td><td>Tage:</td><td>275 von 365</td></tr>
  </table><p>Sehr geehrte Frau Altınbaş,<br>von der Gesamtfläche von 820,00 m² entfallen 68,50 m² auf Ihre Wohnung.</p><table>
  <tr><th>Kostenart</th><th class="r">Gesamtkosten</th><th>Schlüssel</th><th class="r">Ihr Anteil</th></tr>
  <tr><td>Grundsteuer</td><td class="r">2.140,00 €</td><td>Fläche</td><td class="r">134,69 €</td></tr>
  <tr><td>Wasser/Abwasser</td><td class="r">4.877,30 €</td><td>Verbrauch</td><td class="r">298,12 €</td></tr>
  <tr><td>Müllabfuhr</td><td class="r">1.962,00 €</td><td>Fläche</td><td class="r">123,48 €</td></tr>
  <tr><td>Gebäudeversicherung</td><td class="r">2.655,80 €</td><td>Fläche</td><td class="r">167,15 €</td></tr>
  <tr><td>Heizung/Warmwasser</td><td class="r">12.408,55 €</td><td>lt. Anlage</td><td class="r">735,70 €</td></tr>
  <tr><th>Summe</th><th class="r">24.043,65 €</th><th></th><th class="r">1.459,14 €</th></tr>
  <tr><td colspan="3">abzüglich Ihrer Vorauszahlungen (9 × 180,00 €)</td><td class="r">1.620,00 €</td></tr>
  <tr><th colspan="3">Ihr Guthaben</th><th class="r">160,86 €</th></tr>
  </table><p>Wir überweisen den Betrag bis zum 30.06.2026. Ab dem 1. August sinkt Ihre monatliche Vorauszahlung von 180,00 € auf 170,00 €; mit der Kaltmiete von 585,00 € zahlen Sie dann 755,00 €.</p><p>Mit freundlichen Grüßen<br>i. A. Nora Riek</p><p class=s>Belegeinsicht dienstags 9–12 Uhr. Alle Angaben sind fiktiv.</p>
