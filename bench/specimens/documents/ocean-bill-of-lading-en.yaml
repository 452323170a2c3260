locale: en_IN
form: pdf
fields:
  bl_number: {type: identifier, description: '', value: MRLNTUT3104418, also: {bill_of_lading_no: '', transport_document_id: not the booking number}}
  shipper: {type: organization, description: '', value: Kaveripattu Home Textiles Pvt. Ltd., also: {exporter: '', consignor_name: who sends the goods}}
  consignee: {type: text, description: as written in the box, value: TO ORDER OF FENLAND TRADE BANK PLC, also: {consigned_to: '', consignee_text: ''}}
  notify_party: {type: text, description: '', value: Marlow & Dace Interiors Ltd, also: {arrival_contact: company told when the cargo arrives, notify: ''}}
  vessel: {type: text, description: ocean vessel name, value: CORAL MERIDIAN, also: {ship_name: '', main_carriage_vessel: ''}}
  voyage: {type: text, description: '', value: 118W, also: {voyage_no: '', sailing_number: ''}}
  port_of_loading: {type: text, description: '', value: 'TUTICORIN, INDIA', also: {pol: '', origin_port: where the goods go on board}}
  port_of_discharge: {type: text, description: '', value: 'FELIXSTOWE, UK', also: {pod: '', destination_port: ''}}
  container_numbers: {type: identifier, cardinality: many, description: '', value: [MRLU4410827, MRLU7720193], also: {containers: '', equipment_ids: 'box numbers, not seals'}}
  total_packages: {type: integer, description: '', value: 1284, also: {carton_count: '', no_of_pkgs: ''}}
  gross_weight_kg: {type: number, description: '', value: 19640.5, also: {total_gross_weight: '', cargo_weight: 'gross, in kilograms'}}
  freight_terms: {type: choice, choices: [prepaid, collect], description: '', value: collect, also: {freight_payment: who pays, charges_basis: ''}}
  on_board_date: {type: date, description: '', value: '2031-05-27', also: {shipped_date: '', laden_on: Shipped on board}}
  declared_value: {type: money, description: '', value: null, also: {cargo_value: '', ad_valorem_value: ''}}
document: |
  <style>table{width:100%;border-collapse:collapse;font:inherit;margin:5px 0}td,th{padding:2px 5px;vertical-align:top}th:not([align]){text-align:left}.f{display:flex;gap:18px}.f>*{flex:1}.r{text-align:right}.c{text-align:center}.p{break-before:page}.g td,.g th{border:1px solid #444}h1,h2,h3{margin:6px 0}footer{font-size:6.5pt;margin-top:14px}
  body{font:8.5pt 'Courier New',monospace}small{font:6pt Arial;color:#036}.g td{border-color:#036}h2{font-family:Arial;color:#036}</style>
  <table class=g><tr><td colspan=2 width=50%><small>Shipper</small><br>Kaveripattu Home Textiles Pvt. Ltd.<br>SF 212, Loom Nagar, Karur 639999<br>IEC 0499900418<td><small>Booking No.</small><br>TUT0092214<td><small>B/L No.</small><br>MRLNTUT3104418
  <tr><td colspan=2><small>Consignee (negotiable only if to order)</small><br>TO ORDER OF FENLAND TRADE BANK PLC<td colspan=2 rowspan=2 class=c><h2>MERLIN OCEAN LINE</h2>BILL OF LADING<br>ORIGINAL
  <tr><td colspan=2><small>Notify party</small><br>Marlow &amp; Dace Interiors Ltd<br>Unit 8, Osier Park, Wendle WN9 4ZZ
  <tr><td><small>Pre-carriage by</small><br>ROAD<td><small>Place of receipt</small><br>KARUR ICD<td><small>Ocean vessel</small><br>CORAL MERIDIAN<td><small>Voy. No.</small><br>118W
  <tr><td><small>Port of loading</small><br>TUTICORIN, INDIA<td><small>Port of discharge</small><br>FELIXSTOWE, UK<td><small>Place of delivery</small><br>&nbsp;<td><small>Transhipment</small><br>COLOMBO
  </table><table class=g>
  <tr><td><small>Container / seal</small><td><small>Packages and goods, as declared by shipper</small><td><small>Gross weight</small><td><small>Measurement</small>
  <tr><td>MRLU4410827 / S88120<br>MRLU7720193 / S88121<td>2 X 40HC SAID TO CONTAIN<br>1284 CARTONS<br>COTTON TABLE LINEN, HS 630251<br>INV KHT/218/31-32 DT 19.05.2031<br>S.B. 4471902 DT 22.05.2031<br>NET WT 18,099.700 KGS<br><br>FREIGHT COLLECT<br>14 DAYS FREE TIME<td>19,640.500 KGS<td>121.40 CBM
  </table><table class=g>
  <tr><td><small>Declared value (clause 7)</small><br>&nbsp;<td><small>Freight payable at</small><br>DESTINATION<td><small>No. of originals</small><br>THREE (3)
  <tr><td><small>Place and date of issue</small><br>CHENNAI 29.05.2031<td><small>Shipped on board</small><br>27.05.2031<td><small>As agents for the carrier</small><br>Pearl Coast Agencies LLP
  </table><footer>One original must be given up in exchange for the cargo, after which the rest are void. Fictitious document.</footer>
