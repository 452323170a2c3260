locale: es_MX
form: pdf
fields:
  given_names: {type: text, description: Of the person registered, value: RENATA XIMENA, also: {child_first_names: '', nombres: de la persona registrada}}
  first_surname: {type: text, description: Of the person registered, value: OLVERA, also: {child_paternal_surname: '', primer_apellido: de la persona registrada}}
  curp: {type: identifier, description: Population registry code of the child, value: OOZR190827MQTLMNA4, also: {personal_id: '', clave_curp: ''}}
  birth_date: {type: date, description: '', value: '2019-08-27', also: {dob: '', fecha_de_nacimiento: ''}}
  birthplace: {type: text, description: Town, value: SAN ISIDRO DEL MEZQUITE, also: {place_of_birth: municipality only, lugar_de_nacimiento: municipio}}
  sex: {type: choice, choices: [female, male], description: '', value: female, also: {gender: '', sexo: ''}}
  registration_date: {type: date, description: '', value: '2019-09-10', also: {recorded_on: when the birth was entered in the register, fecha_de_registro: ''}}
  record_number: {type: identifier, description: (Número de Acta), value: '1147', also: {entry_no: '', numero_de_acta: ''}}
  book: {type: integer, description: '', value: 6, also: {register_volume: '', libro: ''}}
  mother_nationality: {type: text, description: '', value: GUATEMALTECA, also: {mothers_citizenship: '', nacionalidad_madre: ''}}
  registrar: {type: person-name, description: Without title, value: Evaristo Ledesma Quiroz, also: {certified_by: '', oficial: quien certifica}}
  issue_date: {type: date, description: Date of this copy, value: '2026-06-04', also: {copy_issued: '', fecha_expedicion: ''}}
  marginal_notes: {type: text, description: Content of any annotations, value: null, also: {amendments: '', anotaciones_marginales: ''}}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:9pt DejaVu Sans;border:7px double #586;padding:8mm}td{text-align:center}h3{background:#ddd;text-align:center}.k{border-top:1px solid #888}</style>
  <div class=f><div><h2>Registro Civil</h2><h1>Acta de Nacimiento</h1>Folio A22 0419873</div><div class=c>22019000120190011470<span class="k">Identificador Electrónico</span>OOZR190827MQTLMNA4<span class="k">Clave Única de Registro de Población</span>QUERÉTARO<span class="k">Entidad de Registro</span><table class=g style="font-size:7pt">
  <tr><td>Oficialía</td><td>Fecha de Registro</td><td>Libro</td><td>Número de Acta</td></tr>
  <tr><td>0001</td><td>10/09/2019</td><td>6</td><td>1147</td></tr>
  </table></div></div><h3>Datos de la Persona Registrada</h3><table>
  <tr><td>RENATA XIMENA<span class="k">Nombre(s)</span></td><td>OLVERA<span class="k">Primer Apellido</span></td><td>ZAMARRIPA<span class="k">Segundo Apellido</span></td></tr>
  <tr><td>MUJER<span class="k">Sexo</span></td><td>27/08/2019<span class="k">Fecha de Nacimiento</span></td><td>SAN ISIDRO DEL MEZQUITE<span class="k">Lugar de Nacimiento</span></td></tr>
  </table><h3>Datos de Filiación</h3><table>
  <tr><td>Padre</td><td>JULIÁN<span class="k">Nombre(s)</span></td><td>OLVERA<span class="k">Primer Apellido</span></td><td>TREJO<span class="k">Segundo Apellido</span></td><td>MEXICANA<span class="k">Nacionalidad</span></td></tr>
  <tr><td>Madre</td><td>DALIA INÉS<span class="k">Nombre(s)</span></td><td>ZAMARRIPA<span class="k">Primer Apellido</span></td><td>COY<span class="k">Segundo Apellido</span></td><td>GUATEMALTECA<span class="k">Nacionalidad</span></td></tr>
  </table><div class="f e" style="font-size:7.5pt"><div class=b><b>Anotaciones Marginales:</b><br>- - - - - -</div><div class=b><b>Certificación:</b><br>Este extracto coincide con el asiento que obra en el archivo y se expide conforme al artículo 41 del reglamento, el 4 de junio de 2026. Derechos pagados: $135.00.</div></div><p class=c>Lic. Evaristo Ledesma Quiroz<br>Director del Registro Civil</p><p class=s>Código de verificación 1220 1900 4471 · Acta ficticia, sin valor legal.</p>
