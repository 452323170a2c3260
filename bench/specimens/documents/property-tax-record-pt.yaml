locale: pt_PT
form: pdf
fields:
  matrix_article: {type: identifier, description: (Artigo matricial), value: '4817', also: {property_tax_id: current article number, artigo_matricial: ''}}
  parish: {type: text, description: Name, value: SÃO BRÁS DA RIBEIRA, also: {civil_parish: '', freguesia: ''}}
  street_address: {type: text, description: Street and number of the building, value: 'Rua do Lagar Velho, 23', also: {property_location: '', localizacao_predio: ''}}
  use: {type: text, description: (Afectação), value: Habitação, also: {designated_use: '', afectacao: ''}}
  typology: {type: text, description: '', value: T3, also: {dwelling_size_class: '', tipologia: ''}}
  private_area: {type: number, description: 'Gross private area, m²', value: 104.5, also: {floor_area: 'private, without annexes', area_bruta_privativa: ''}}
  taxable_value: {type: money, description: Current, value: 96418.72, also: {assessed_value: present value for property tax, valor_patrimonial_actual: ''}}
  year_registered: {type: integer, description: '', value: 1998, also: {first_entered_year: '', ano_inscricao_matriz: ''}}
  owner: {type: person-name, description: '', value: Graça Maria Felgueiras Antão, also: {title_holder: '', titular: ''}}
  owner_tax_number: {type: identifier, description: '', value: '199407218', also: {owner_tin: '', nif_titular: ''}}
  ownership_share: {type: text, description: '', value: 1/1, also: {share_held: as a fraction, parte: ''}}
  issue_date: {type: date, description: '', value: '2026-03-09', also: {obtained_on: '', data_emissao: ''}}
  exemption_end_year: {type: integer, description: '', value: null, also: {tax_relief_until: '', fim_isencao: ''}}
document: |
  <style>@page{size:A4;margin:14mm}body{margin:0}table{border-collapse:collapse;width:100%;margin:7px 0}td,th{padding:2px 5px;vertical-align:top;text-align:start}.r{text-align:right;white-space:nowrap}.c{text-align:center}.f{display:flex;justify-content:space-between;gap:18px;margin:8px 0}.e>*{flex:1}.f table{width:auto;margin:0;align-self:start}.f div table{width:100%}.b{border:1px solid;padding:6px}.g td,.g th{border:1px solid #555}.s{font-size:6.5pt}.k{display:block;font-size:6pt;font-weight:400}h1,h2,h3{margin:9px 0 4px}h1{font-size:1.7em}h2{font-size:1.25em}h3{font-size:1em}
  body{font:8pt/1.6 DejaVu Sans}h3{border:1px solid;background:#e6e6e6;padding:0 4px}</style>
  <div class=f><b>Administração Fiscal</b><div class=c><h2>CADERNETA PREDIAL URBANA</h2>SERVIÇO DE FINANÇAS: 1899 - VALE DE ARCOS</div></div><h3>IDENTIFICAÇÃO DO PRÉDIO</h3><b>DISTRITO:</b> 14 - SANTARÉM <b>CONCELHO:</b> 29 - VALE DE ARCOS <b>FREGUESIA:</b> 06 - SÃO BRÁS DA RIBEIRA<br><b>ARTIGO MATRICIAL:</b> 4817 <b>NIP:</b><h3>TEVE ORIGEM NOS ARTIGOS</h3><b>FREGUESIA:</b> 02 - AZINHAL (EXTINTA) <b>Tipo:</b> URBANO <b>Artigo:</b> 2260<h3>LOCALIZAÇÃO DO PRÉDIO</h3><b>Av./Rua/Praça:</b> Rua do Lagar Velho, 23 <b>Lugar:</b> Outeiro <b>Código Postal:</b> 2399-140<h3>FRACÇÃO AUTÓNOMA: F</h3><b>Afectação:</b> Habitação <b>Tipologia/Divisões:</b> T3 <b>Permilagem:</b> 125,0000 <b>Andar:</b> 2º Dto<br><b>Área do terreno:</b> 640,0000 m² <b>Área bruta privativa:</b> 104,5000 m² <b>Área bruta dependente:</b> 18,2000 m²<h3>DADOS DE AVALIAÇÃO</h3><b>Ano de inscrição na matriz:</b> 1998 <b>Valor patrimonial actual (CIMI):</b> €96.418,72 <b>Determinado no ano:</b> 2024<table class=g>
  <tr><th>Vt*</th><th>Vc</th><th>A</th><th>Ca</th><th>Cl</th><th>Cq</th><th>Cv</th></tr>
  <tr><td>88.270,00</td><td>603,00</td><td>110,9000</td><td>1,00</td><td>1,50</td><td>1,035</td><td>0,85</td></tr>
  </table><b>Entregue em:</b> 2013/01/22 <b>Ficha de avaliação nº:</b> 8841207 <b>Avaliada em:</b> 2013/02/15<h3>TITULARES</h3><b>Identificação fiscal:</b> 199407218 <b>Nome:</b> Graça Maria Felgueiras Antão<br><b>Morada:</b> Travessa dos Oleiros 4, 1º Esq, 1199-020 Lisboa<br><b>Tipo de titular:</b> Propriedade plena <b>Parte:</b> 1/1 <b>Documento:</b> ESCRITURA PÚBLICA <b>Entidade:</b> 507990412<p class=r>Obtido via internet em 2026-03-09<br>O Chefe de Finanças<br>(Rui Albergaria Teles)</p><p class=s>Documento fictício.</p>
