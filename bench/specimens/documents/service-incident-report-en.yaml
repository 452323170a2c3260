locale: en_US
form: txt
fields:
  incident_id: {type: identifier, description: '', value: INC-40977, also: {ticket: number of this incident, ref: ''}}
  title: {type: text, description: Headline of the incident, value: Checkout API returning 502s in us-central, also: {summary_line: '', incidentName: short name as written at the top}}
  severity: {type: text, description: Final severity, value: SEV-2, also: {priority_level: as finally classified, sev: ''}}
  incident_date: {type: date, description: Day it happened, value: '2026-10-08', also: {occurred_on: '', outage_date: ''}}
  impact_start: {type: time, description: When customers were first affected (UTC), value: '14:07', also: {began_at: '', start_time: onset of errors}}
  resolved_time: {type: time, description: '', value: '15:41', also: {impact_end: when service was back to normal, recovered_at: ''}}
  incident_commander: {type: person-name, description: '', value: Yusra Bellweather, also: {response_lead: who ran the response, ic: ''}}
  peak_error_rate: {type: percent, description: '', value: 0.38, also: {max_failure_share: highest share of failing requests, errorRatePeak: ''}}
  customers_affected: {type: integer, description: Number of merchants hit, value: 1912, also: {impacted_accounts: '', blast_radius: count of affected customers}}
  root_cause: {type: text, description: In a few words, value: an expired intermediate certificate, also: {cause: what was behind it, rca: ''}}
  data_loss: {type: boolean, description: Was any data lost, value: false, also: {records_lost: '', dataLossOccurred: ''}}
  sla_credits: {type: money, description: Total credits issued, value: null, also: {credit_amount: '', refunds_total: what is paid back under the SLA}}
  action_items: {type: rows, columns: {ticket: {type: identifier, description: ''}, action: {type: text, description: ''}, owner: {type: text, description: ''}, due: {type: date, description: ''}}, description: Follow-up tasks, value: [{ticket: OPS-2211, action: Alert on chain expiry, owner: mfarrow, due: '2026-10-16'}, {ticket: OPS-2212, action: Automate bundle rotation, owner: dkesh, due: '2026-11-06'}, {ticket: WEB-931, action: Retry on second region, owner: ilund, due: '2026-11-20'}], also: {remediations: '', next_steps: what will be done to prevent a repeat}}
document: |2
  [INC-40977] Checkout API returning 502s in us-central
  =====================================================
  status: closed   author: Milo Farrow   reviewed: 2026-10-13   see also: INC-38102

  What happened
  -------------
  On October 8, 2026 some payment requests failed for 94 minutes. At the worst
  point 38% of calls got an error, against a usual 0.2%. Of our 7,400 merchants,
  1,912 saw at least one failure, and roughly $412,000 in orders was delayed.
  Nothing stored was lost or corrupted.

  We first suspected a bad deploy, but the failures were traced to an expired
  intermediate certificate on the internal proxies.

  Timeline (UTC)
  --------------
  13:52  release 8.31.0 goes out
  14:07  first 502s reach customers
  14:15  Dov Kesh is paged, opens the incident as SEV-3
  14:29  raised to SEV-2; Yusra Bellweather takes command
  14:48  rollback finished, no improvement
  15:22  new bundle starts rolling
  15:41  error rate back to baseline
  16:30  status page updated

  Follow-ups
  ----------
  OPS-2211   Alert on chain expiry       mfarrow   2026-10-16
  OPS-2212   Automate bundle rotation    dkesh     2026-11-06
  WEB-931    Retry on second region      ilund     2026-11-20

  October availability stands at 99.79% (target 99.95%). Finance is still working
  out the credits.

  Tillgrove Payments engineering. A fictitious report.
