# Prometheus alert rules. They expect the workers to be scraped as the job "fieldlore".
groups:
  - name: fieldlore
    rules:
      - alert: FieldloreNoWorker
        expr: absent(up{job="fieldlore"} == 1)
        for: 2m
        labels: {severity: page}
        annotations: {summary: No worker answers.}
      - alert: FieldloreWaitingOutAFault
        expr: sum by (stage) (max_over_time(fieldlore_waiting_out_faults[1m])) > 0
        for: 5m
        labels: {severity: page}
        annotations: {summary: "{{ $labels.stage }} waits for the broker, the database, the blob store, Qdrant or a disk."}
      - alert: FieldloreLagGrowing
        expr: max by (stage) (fieldlore_lag) > 1000 and max by (stage) (deriv(fieldlore_lag[15m])) > 0
        for: 15m
        labels: {severity: ticket}
        annotations: {summary: "{{ $labels.stage }} falls behind. Add workers for it."}
      - alert: FieldloreRecordsUnpublished
        expr: max(min_over_time(fieldlore_outbox[10m])) > 100
        labels: {severity: page}
        annotations: {summary: Records wait in the outbox.}
      - alert: FieldloreDeadLetters
        expr: max(delta(fieldlore_dead_letters_waiting[15m])) > 0
        labels: {severity: ticket}
        annotations: {summary: There are new dead letters. See `fieldlore dead-letters`.}
      - alert: FieldloreLayoutDrift
        expr: max by (template) (fieldlore_waiting_for_layout{reason="layout_drift"}) >= 10
        for: 10m
        labels: {severity: ticket}
        annotations: {summary: "A sender of {{ $labels.template }} documents has changed its form. Review the head of the queue."}
      - alert: FieldloreDrift
        expr: max by (template) (fieldlore_drift) == 1
        for: 10m
        labels: {severity: ticket}
        annotations: {summary: "Fewer {{ $labels.template }} documents pass without review. Review some, and propose a version."}
