locale: de_DE
form: pdf
fields:
  employer: {type: organization, description: '', value: Halmberg Fördertechnik GmbH, also: {company: who hires, arbeitgeber: ''}}
  employee: {type: person-name, description: '', value: Nele Wistuba, also: {worker_name: '', arbeitnehmerin: Name der eingestellten Person}}
  job_title: {type: text, description: '', value: Konstrukteurin, also: {position: '', taetigkeit: Stellenbezeichnung}}
  start_date: {type: date, description: (Beginn), value: '2027-10-01', also: {first_working_day: '', eintrittsdatum: ''}}
  place_of_work: {type: text, description: Regular place, value: Osnabrück, also: {work_city: '', arbeitsort: ''}}
  monthly_salary: {type: money, description: 'Gross, at the start', value: 4950, also: {starting_pay: per month, bruttomonatsgehalt: Gehalt bei Eintritt}}
  weekly_hours: {type: number, description: '', value: 37.5, also: {working_time: hours a week, wochenarbeitszeit: ''}}
  probation: {type: duration, description: (Probezeit), value: P6M, also: {trial_period: '', probezeit: ''}}
  holiday_days: {type: integer, description: Per full year, value: 30, also: {annual_leave: '', urlaubstage: Jahresurlaub}}
  end_date: {type: date, description: '', value: null, also: {fixed_term_until: '', befristet_bis: ''}}
document: |2
  <body style="font:11pt/1.35 'DejaVu Serif',serif;margin:1.5cm"><h1 style="font-size:16pt;letter-spacing:3px">Arbeitsvertrag</h1>
  <p>Die Halmberg Fördertechnik GmbH mit Sitz in Bielefeld, vertreten durch ihren Geschäftsführer Rüdiger Ostkamp, und Frau Nele Wistuba, geboren am 19.02.1996, wohnhaft Drosselstiege 5, 48199 Münster, vereinbaren:</p>
  <h4>§ 1 Beginn und Aufgabe</h4><p>Frau Wistuba wird zum 1. Oktober 2027 auf unbestimmte Zeit als Konstrukteurin eingestellt und berichtet an den Entwicklungsleiter Timur Sandhoff. Sie arbeitet im Werk Osnabrück; bis zu 20 Tage im Jahr kann sie in Kassel eingesetzt werden.</p>
  <h4>§ 2 Probezeit, Kündigung</h4><p>Die ersten sechs Monate dienen der Erprobung. Solange gilt eine Frist von zwei Wochen, danach von drei Monaten zum Quartalsende.</p>
  <h4>§ 3 Zeit und Geld</h4><p>Für 37,5 Stunden in der Woche erhält sie monatlich 4.950,00 € brutto, ab dem 1. April 2028 dann 5.200,00 €. Bis zu 10 Überstunden im Monat sind damit abgegolten. Für den Umzug zahlt die Gesellschaft einmalig 2.500,00 €.</p>
  <h4>§ 4 Urlaub</h4><p>Ihr stehen im Kalenderjahr 30 Arbeitstage zu, von denen 20 den gesetzlichen Mindesturlaub bilden; für 2027 sind es anteilig 8 Tage.</p>
  <p>Bielefeld, den 23.07.2027</p><table width="100%"><tr><td style="border-top:1px solid">Rüdiger Ostkamp</td><td width="20%"></td><td style="border-top:1px solid">Nele Wistuba</td></tr></table><p style="font-size:7pt">Fiktives Vertragsmuster</p></body>
