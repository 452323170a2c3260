locale: en_US
form: txt
fields:
  job_name: {type: text, description: '', value: GLPOST04, also: {batch_job: name of the job that ran, jobname: ''}}
  job_id: {type: identifier, description: Number assigned by the spooler, value: JOB48213, also: {run_id: '', jobNumber: ''}}
  submitted_by: {type: text, description: User ID, value: RKOVACS, also: {operator_id: who submitted the run, user: ''}}
  run_date: {type: date, description: '', value: '2026-09-30', also: {executed_on: the day the job ran, processing_date: ''}}
  start_time: {type: time, description: When the job started, value: '22:14:07', also: {began: '', job_start: 'start of the job, not of a step'}}
  end_time: {type: time, description: '', value: '22:51:33', also: {finished_at: when the job ended, job_end: ''}}
  records_read: {type: integer, description: Input records in this run, value: 184220, also: {input_count: '', recsIn: 'total read, current run'}}
  records_rejected: {type: integer, description: Rejected in this run, value: 37, also: {error_count: entries that failed, recsRej: ''}}
  total_debits: {type: money, description: Debits posted in this run, value: 9417305.62, also: {dr_total: '', control_debit_amount: sum on the debit side for the current run}}
  suspense_amount: {type: money, description: Sent to suspense in this run, value: 4188.1, also: {unposted_value: '', suspense: ''}}
  max_return_code: {type: text, description: Highest condition code of the job, value: '0004', also: {exit_status: '', maxcc: ''}}
  reject_file: {type: text, description: Dataset holding the rejected records, value: FIN.PROD.GL.REJECTS.G0412, also: {error_dataset: '', rejects_dsn: ''}}
  restart_step: {type: text, description: Step the job was restarted from, value: null, also: {resumed_at: '', restart: ''}}
  steps: {type: rows, columns: {step: {type: text, description: ''}, program: {type: text, description: ''}, rc: {type: text, description: return code}}, description: '', value: [{step: S010, program: SORTX, rc: '0000'}, {step: S020, program: GLV210, rc: '0004'}, {step: S030, program: GLP300, rc: '0000'}, {step: S040, program: GLR900, rc: '0000'}], also: {job_steps: each step executed, step_results: ''}}
document: |2
  1TAMARACK MUTUAL DATA CENTER        RUN CONTROL SUMMARY             PAGE    1
   RPT GLR900-01   SYS PRD2                              PRINTED 10/01/26 05:30
   ****************************************************************************
   JOBNAME=GLPOST04  JOBID=JOB48213  USER=RKOVACS  CLASS=P  PRTY=09
   RUN DT 09/30/26   PERIOD 2026-09   PREV RUN 09/29/26 (JOB47790)
   RESTART STEP:                      NOTIFY: GLOPS
   QUEUED 22:10:55   STARTED 22:14:07   ENDED 22:51:33

   STEP   PROGRAM   RC     BEGIN      CPU SEC      EXCP
   S010   SORTX     0000   22:14:08     12.41     8,114
   S020   GLV210    0004   22:17:40     88.02    41,907
   S030   GLP300    0000   22:29:16    203.77   122,560
   S040   GLR900    0000   22:50:49      1.93       602

                            THIS RUN        PREV RUN     MONTH TO DATE
   RECS READ                 184,220          96,415         2,204,871
   RECS POSTED               184,183          96,409         2,204,650
   RECS REJ                       37               6               221
   DEBITS               9,417,305.62    4,022,918.40    101,556,270.19
   CREDITS              9,413,117.52    4,022,606.15    101,540,881.04
   TO SUSPENSE              4,188.10          312.25         15,389.15

   GLV044W COST CENTER 7710 CLOSED - 37 ENTRIES BYPASSED
   INPUT    FIN.PROD.GL.DAILY.G1188
   REJECTS  FIN.PROD.GL.REJECTS.G0412
   BACKUP   FIN.PROD.GL.MASTER.G0977   VOL T40118   EXPIRES 12/29/26

   JOB ENDED  MAXCC=0004
   *** FICTITIOUS DATA ***           *** END OF REPORT ***
