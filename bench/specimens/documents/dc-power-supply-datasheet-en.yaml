locale: en_US
form: pdf
fields:
  model_number: {type: text, description: '', value: KR240-24, also: {part_no: '', sku: the product this sheet describes}}
  manufacturer: {type: organization, description: '', value: Ketterby Power Corp., also: {maker: '', brand_owner: ''}}
  input_voltage_range: {type: text, description: '', value: 90–264 VAC, also: {ac_input: '', mains_range: with unit}}
  output_voltage: {type: number, description: 'nominal, volts', value: 24, also: {vout: '', dc_volts_nominal: ''}}
  rated_current: {type: number, description: amps, value: 10, also: {iout_continuous: '', output_amps: ''}}
  efficiency: {type: percent, description: typical, value: 0.935, also: {efficiency_typ: '', conversion_efficiency: 'typical value, not minimum'}}
  ripple_max_mv: {type: number, description: '', value: 120, also: {max_ripple: millivolts peak to peak, noise_limit: ''}}
  operating_temperature: {type: text, description: '', value: −25 to +70 °C, also: {working_temp_range: '', ambient_range: 'in use, not storage'}}
  dimensions: {type: text, description: '', value: 60 × 125 × 114 mm, also: {size: metric, outline_whd: ''}}
  weight_kg: {type: number, description: '', value: 0.92, also: {mass: in kilograms, net_weight_kg: ''}}
  warranty: {type: duration, description: '', value: P5Y, also: {guarantee_period: '', warranty_length: ''}}
  revision: {type: text, description: '', value: D, also: {doc_rev: '', datasheet_version: ''}}
  list_price: {type: money, description: '', value: null, also: {unit_cost: '', msrp: ''}}
  protections: {type: text, cardinality: many, description: '', value: [Short circuit, Overload, Overvoltage, Overtemperature], also: {safety_cutouts: faults the unit guards against, protection_features: ''}}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:8.5pt Helvetica,sans-serif}h3{color:#05a}.t th{background:#05a;color:#fff}.t tr:nth-child(odd){background:#edf3fa}</style>
  <div class=f style="border-bottom:5px solid #05a"><h1>KR240-24</h1><p class=r>240 W DIN rail power supply</div><div class=f><div><p>A slim, fanless supply for control cabinets. It delivers 150% power for three seconds to start motors, and is backed by a 5-year warranty.<h3>Protections</h3><ul><li>Short circuit<li>Overload<li>Overvoltage<li>Overtemperature</ul><h3>Mechanical</h3>W × H × D<br><b>60 × 125 × 114 mm</b> (2.4 × 4.9 × 4.5 in)<br>Weight<br><b>0.92 kg</b> (2.03 lb)<br>Carton<br>12 pcs, 11.9 kg<h3>See also</h3>KR120-24 (5 A), KR240-48 (48 V)</div><div style="flex:1.7"><h3>Electrical, at 230 VAC and 25 °C</h3><table class=t>
  <tr><th>Parameter<th>Min<th>Typ<th>Max<th>Unit
  <tr><td>Output voltage<td>23.8<td>24<td>24.2<td>V
  <tr><td>Trim range<td>22<td><td>28<td>V
  <tr><td>Continuous current<td><td><td>10<td>A
  <tr><td>Ripple and noise<td><td>65<td>120<td>mVp-p
  <tr><td>Efficiency<td>92<td>93.5<td><td>%
  <tr><td>Hold-up time<td>20<td>28<td><td>ms
  <tr><td>Inrush<td><td>30<td>45<td>A
  </table><h3>General</h3><table class=t>
  <tr><td>Input<td>90–264 VAC, 47–63 Hz
  <tr><td>Operating<td>−25 to +70 °C
  <tr><td>Storage<td>−40 to +85 °C
  <tr><td>MTBF<td>610,000 h
  <tr><td>Ingress<td>IP20
  </table></div></div><footer>© 2031 Ketterby Power Corp. | For pricing write to sales@ketterby.example | DS-0418 Rev. D, March 2031, replaces Rev. C | Fictitious product.</footer>
