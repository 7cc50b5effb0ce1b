# Prometheus's alert rules for forcemuxd. They expect the scrape job to be called forcemux.
groups:
  - name: forcemux
    rules:
      - alert: ForcemuxDown
        expr: up{job="forcemux"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} does not answer. Run forcemux doctor there."

      - alert: ForcemuxDeviceDown
        expr: forcemux_device_up == 0
        for: 5m # a worker that starts with an empty cache has kernels to compile
        labels: {severity: critical}
        annotations:
          summary: "Device {{ $labels.device }} does not serve. /healthz gives the cause."

      - alert: ForcemuxWorkerRestarts
        expr: increase(forcemux_worker_restarts_total[15m]) > 2.5
        labels: {severity: warning}
        annotations:
          summary: "The worker of device {{ $labels.device }} keeps ending. The log says why."

      - alert: ForcemuxDeviceErrors
        expr: increase(forcemux_errors_total{cause="device"}[15m]) > 0
        labels: {severity: warning}
        annotations:
          summary: "OpenCL has failed on device {{ $labels.device }}."

      - alert: ForcemuxServesFromCpu
        expr: max without (name, driver, fft) (forcemux_device_info{kind="cpu"})
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Device {{ $labels.device }} is no GPU. Run forcemux doctor as the daemon's user."

      - alert: ForcemuxMemoryNearlyFull
        expr: forcemux_memory_used_bytes / forcemux_memory_limit_bytes > 0.9
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "The memory of device {{ $labels.device }} is {{ $value | humanizePercentage }} full."

      - alert: ForcemuxRefusesClients
        expr: rate(forcemux_refusals_total[5m]) > 0.1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "Connections keep being refused, with the cause {{ $labels.cause }}."
