locale: en_US
form: txt
fields:
  site_name: {type: text, description: '', value: 'PRAIRIE STAR FUEL #14', also: {station: the location's name, facility: ''}}
  site_address: {type: postal-address, description: '', value: '2280 OLD GRANGE RD, HALVERN NE 68999', also: {station_location: '', address: 'street, city and ZIP of the site'}}
  report_date: {type: date, description: '', value: '2027-03-18', also: {printed_on: '', reading_date: day of the inventory}}
  report_time: {type: time, description: '', value: '06:00', also: {printed_at: '', reading_time: when the inventory was taken}}
  unleaded_volume: {type: integer, description: 'Gallons now in the unleaded tank, not temperature corrected', value: 6418, also: {tank1_gallons: gross volume, regular_stock: ''}}
  diesel_volume: {type: integer, description: 'Gallons now in the diesel tank, not temperature corrected', value: 2907, also: {tank2_gallons: gross volume, diesel_stock: ''}}
  diesel_ullage: {type: integer, description: '', value: 5093, also: {tank2_free_space: room left in gallons, ullage_diesel: 'full ullage, not 90%'}}
  diesel_water: {type: text, description: Water height in the diesel tank, value: 1.12 INCHES, also: {tank2_water_level: with unit, water_diesel: ''}}
  unleaded_temperature: {type: number, description: Deg F, value: 47.6, also: {tank1_temp: '', regular_fuel_temp: ''}}
  delivered_gallons: {type: integer, description: Gross increase of the last delivery, value: 4510, also: {last_drop_volume: '', gross_increase: ''}}
  last_delivery_date: {type: date, description: '', value: '2027-03-16', also: {last_drop_on: when fuel was last delivered, delivery_date: ''}}
  leak_test_result: {type: choice, choices: [pass, fail, inconclusive], description: '', value: pass, also: {tightness_test: outcome, leak_status: ''}}
  active_alarm: {type: text, description: '', value: HIGH WATER WARNING, also: {alert: alarm currently raised, alarm_text: ''}}
  checked_by: {type: person-name, description: '', value: null, also: {attendant_name: who signed the slip, operator: ''}}
document: |2
  PRAIRIE STAR FUEL #14
  2280 OLD GRANGE RD
  HALVERN NE 68999
  FAC ID 0-448120

  MAR 18, 2027  6:00 AM

  INVENTORY REPORT

  T 1:UNLEADED
  VOLUME     =  6418 GALS
  ULLAGE     =  3582 GALS
  90% ULLAGE =  2582 GALS
  TC VOLUME  =  6473 GALS
  HEIGHT     = 58.71 INCHES
  WATER      =  0.00 INCHES
  TEMP       =  47.6 DEG F

  T 2:DIESEL
  VOLUME     =  2907 GALS
  ULLAGE     =  5093 GALS
  90% ULLAGE =  4293 GALS
  TC VOLUME  =  2921 GALS
  HEIGHT     = 37.55 INCHES
  WATER      =  1.12 INCHES
  TEMP       =  49.2 DEG F

  LAST DELIVERY  T 1
  MAR 16, 2027  2:41 PM
   START VOL  =  3104
   END VOL    =  7614
   GROSS INCR =  4510
   TC NET INCR=  4552

  0.2 GAL/HR LEAK TEST
  MAR 14, 2027  1:00 AM
   ALL TANKS PASSED

  ACTIVE ALARMS
  T 2:HIGH WATER WARNING
  CLEARED MAR 15, 2027
  T 1:DELIVERY NEEDED

  CHECKED BY ___________
  * FICTITIOUS SAMPLE *
  * * * * END * * * *
