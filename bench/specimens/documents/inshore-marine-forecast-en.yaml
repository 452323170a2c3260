locale: en_AU
form: txt
fields:
  issuing_office: {type: organization, description: '', value: Southern Straits Weather Office, also: {agency: who published the bulletin, source: ''}}
  bulletin_id: {type: identifier, description: Product code, value: IDS41207, also: {message_ref: '', productId: ''}}
  area: {type: text, description: Stretch of coast covered, value: Cape Dunnart to Petrel Head, also: {forecast_zone: '', waters: ''}}
  issue_date: {type: date, description: '', value: '2027-08-11', also: {published_on: '', issued: date of this forecast}}
  issue_time: {type: time, description: '', value: '04:50', also: {released_at: time this bulletin went out, issued_time: ''}}
  next_issue_time: {type: time, description: '', value: '16:10', also: {next_update: when the following bulletin is due, next_forecast_at: ''}}
  warning_today: {type: text, description: Warning in force for Wednesday, value: Gale Warning, also: {current_alert: '', warning_type: for the day of issue}}
  wind_today: {type: text, description: 'Wednesday''s wind direction and speed, before any change', value: Southwesterly 30 to 40 knots, also: {day1_winds: '', wind: first day}}
  seas_today: {type: text, description: Wednesday's seas, value: 3 to 4 metres, also: {day1_wave_height: not the swell, seas: ''}}
  wind_tomorrow: {type: text, description: Thursday's wind, value: Westerly 15 to 20 knots, also: {day2_winds: '', next_day_wind: ''}}
  low_pressure: {type: number, description: Central pressure of the low in hPa, value: 984, also: {depression_hpa: '', min_pressure: ''}}
  sea_temperature: {type: text, description: '', value: 13.4 °C, also: {water_temp: with unit, sst: Sea surface temperature}}
  high_tide_port_ansel: {type: time, description: High water at Port Ansel, value: '11:26', also: {port_ansel_hw: '', hw_time: time of high tide at the standard port}}
  visibility: {type: text, description: Forecast visibility, value: null, also: {vis: '', visual_range: how far one can see}}
  tides: {type: rows, columns: {place: {type: text, description: ''}, low: {type: time, description: low water}, high: {type: time, description: high water}}, description: '', value: [{place: Port Ansel, low: '05:12', high: '11:26'}, {place: Mutton Inlet, low: '05:49', high: '12:03'}], also: {tide_table: times by port, tidal_predictions: ''}}
document: |2
  IDS41207
  Southern Straits Weather Office

  Coastal Waters Forecast
  Cape Dunnart to Petrel Head
  Issued at 4:50 am on Wednesday 11 August 2027, valid until midnight Friday.
  Replaces IDS41206 of 4:05 pm on 10 August 2027.

  Situation
  A low of 984 hPa lies well south of the strait and drags a front across these
  waters this morning. A high of 1027 hPa edges in from the west by Friday.

  Wednesday 11 August
  Gale Warning
  Winds: Southwesterly 30 to 40 knots, easing to 25 knots late evening.
  Seas: 3 to 4 metres.  Swell: Southwesterly 5 to 6 metres.
  Weather: Squally showers, small hail.

  Thursday 12 August
  Strong Wind Warning offshore only
  Winds: Westerly 15 to 20 knots.
  Seas: 1.5 to 2 metres.  Swell: Southwesterly 4 metres.
  Weather: A shower or two.

  Friday 13 August
  Winds: Variable about 10 knots.  Seas: Below 1 metre.

  Tides today             Low        High
  Port Ansel (standard)   05:12      11:26
  Mutton Inlet            05:49      12:03

  At 4:00 am the Petrel Head buoy had air of 9.1 °C over water of 13.4 °C.
  Expect the next forecast at 4:10 pm. Fictitious, not for navigation.
