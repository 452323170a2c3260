locale: sv_SE
form: pdf
fields:
  insured: {type: person-name, description: '', value: Torbjörn Ekelöw, also: {member_name: '', forsakrad: ''}}
  personal_number: {type: identifier, description: '', value: 19710318-9934, also: {national_id: '', personnummer: ''}}
  policy_number: {type: identifier, description: '', value: TP-6604182, also: {plan_id: '', forsakringsnummer: ''}}
  employer: {type: organization, description: '', value: Bergslagens Kabel AB, also: {premium_payer: '', arbetsgivare: ''}}
  opening_value: {type: money, description: '', value: 684210, also: {balance_start_of_year: '', ingaende_varde: ''}}
  closing_value: {type: money, description: '', value: 771936, also: {capital_year_end: '', utgaende_varde: ''}}
  premiums_paid: {type: money, description: '', value: 38880, also: {contributions: paid in during the year, inbetalda_premier: ''}}
  return_rate: {type: percent, description: For the year, value: 0.074, also: {annual_yield: '', avkastning_procent: ''}}
  monthly_pension_at_67: {type: money, description: '', value: 5480, also: {forecast_age_67: per month, prognos_67_ar: ''}}
  survivor_cover: {type: boolean, description: (Återbetalningsskydd), value: true, also: {has_repayment_protection: '', aterbetalningsskydd: ''}}
  payout_period: {type: text, description: '', value: Livsvarig, also: {payment_duration: as printed, utbetalningstid: ''}}
  transfer_fee: {type: money, description: '', value: null, also: {exit_charge: cost of moving the capital, flyttavgift: ''}}
  holdings: {type: rows, columns: {fund: {type: text, description: ''}, share: {type: percent, description: Share of the capital}, value: {type: money, description: ''}}, description: '', value: [{fund: Global Index, share: 0.55, value: 424565}, {fund: Sverige Småbolag, share: 0.2, value: 154387}, {fund: Ränta Kort, share: 0.25, value: 192984}]}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:8.5pt DejaVu Sans}h1,h2{font-family:DejaVu Serif;color:#153}td{border-bottom:1px solid #ddd}.b{background:#e9f1e6;border:0;border-radius:10px}</style>
  <div class=f><h1>Ditt årsbesked 2025</h1><b>Granliden Liv</b></div>Torbjörn Ekelöw, 19710318-9934<br>Masugnsbacken 2, 737 99 Fagersta<div class="f e c"><div class=b><h1>771 936 kr</h1>ditt kapital den 31 december</div><div class=b><h1>7,4 %</h1>avkastning under året</div><div class=b><h1>6,1 %</h1>snitt för fem år</div></div><div class="f e"><div><h2>Så ändrades värdet</h2><table>
  <tr><td>Värde 2025-01-01</td><td class="r">684 210</td></tr>
  <tr><td>Inbetalt</td><td class="r">38 880</td></tr>
  <tr><td>Värdeförändring</td><td class="r">52 104</td></tr>
  <tr><td>Avgifter</td><td class="r">−1 246</td></tr>
  <tr><td>Avkastningsskatt</td><td class="r">−2 012</td></tr>
  <tr><td><b>Värde 2025-12-31</b></td><td class="r"><b>771 936</b></td></tr>
  </table></div><div><h2>Om försäkringen</h2><table>
  <tr><td>Nummer</td><td>TP-6604182</td></tr>
  <tr><td>Betalas av</td><td>Bergslagens Kabel AB</td></tr>
  <tr><td>Tecknad</td><td>2006-09-01</td></tr>
  <tr><td>Utbetalningstid</td><td>Livsvarig</td></tr>
  <tr><td>Återbetalningsskydd</td><td>Ja</td></tr>
  <tr><td>Familjeskydd</td><td>Nej</td></tr>
  </table></div></div><h2>Dina fonder</h2><table>
  <tr><th>Fond</th><th class="r">Avgift</th><th class="r">Andel</th><th class="r">Värde, kr</th></tr>
  <tr><td>Global Index</td><td class="r">0,12 %</td><td class="r">55 %</td><td class="r">424 565</td></tr>
  <tr><td>Sverige Småbolag</td><td class="r">0,48 %</td><td class="r">20 %</td><td class="r">154 387</td></tr>
  <tr><td>Ränta Kort</td><td class="r">0,08 %</td><td class="r">25 %</td><td class="r">192 984</td></tr>
  </table><h2>Prognos före skatt</h2><table>
  <tr><td>Om du slutar vid</td><td class="r">65 år</td><td class="r">67 år</td><td class="r">69 år</td></tr>
  <tr><td>Kronor per månad</td><td class="r">4 710</td><td class="r">5 480</td><td class="r">6 390</td></tr>
  </table><p class=s>Prognosen är inget löfte och bygger på 3,5 % årlig tillväxt. Frågor: 020-55 50 40. Beskedet är påhittat.</p>
