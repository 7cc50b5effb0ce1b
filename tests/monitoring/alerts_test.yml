# For `promtool test rules`: no alert fires for a sound device or a brief fault, and each for its own.
rule_files: [../../deploy/prometheus/alerts.yml]
tests:
  - name: brief faults
    interval: 1m
    input_series:
      - {series: 'up{job="forcemux"}', values: 1x17 0 0 1}
      - {series: 'up{job="another"}', values: 0x20}
      - {series: 'forcemux_device_up{device="0"}', values: 1x15 0 0 0 0 1}
      - {series: 'forcemux_worker_restarts_total{device="0"}', values: 7x10 8 9x10}
      - {series: 'forcemux_errors_total{device="0",cause="input"}', values: 0+100x20}
      - {series: 'forcemux_errors_total{device="0",cause="device"}', values: 3x20}
      - {series: 'forcemux_device_info{device="0",kind="gpu"}', values: 1x20}
      - {series: 'forcemux_memory_used_bytes{device="0"}', values: 80x15 99x5}
      - {series: 'forcemux_memory_limit_bytes{device="0"}', values: 100x20}
      - {series: 'forcemux_refusals_total{cause="limit"}', values: 0x5 500x15}
    promql_expr_test:
      - {expr: 'count_over_time(ALERTS{alertstate="firing"}[20m])', eval_time: 20m, exp_samples: []}

  - name: lasting faults
    interval: 1m
    input_series:
      - {series: 'up{job="forcemux"}', values: 1x10 0x10}
      - {series: 'forcemux_device_up{device="0"}', values: 1x10 0x10}
      - {series: 'forcemux_worker_restarts_total{device="0"}', values: 0x10 1 2 3x10}
      - {series: 'forcemux_errors_total{device="0",cause="device"}', values: 0x10 1x10}
      - {series: 'forcemux_device_info{device="0",kind="cpu"}', values: 1x20}
      - {series: 'forcemux_memory_used_bytes{device="0"}', values: 95x20}
      - {series: 'forcemux_memory_limit_bytes{device="0"}', values: 100x20}
      - {series: 'forcemux_refusals_total{cause="limit"}', values: 0+30x20}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples:
          - {labels: '{alertname="ForcemuxDown"}', value: 1}
          - {labels: '{alertname="ForcemuxDeviceDown"}', value: 1}
          - {labels: '{alertname="ForcemuxWorkerRestarts"}', value: 1}
          - {labels: '{alertname="ForcemuxDeviceErrors"}', value: 1}
          - {labels: '{alertname="ForcemuxServesFromCpu"}', value: 1}
          - {labels: '{alertname="ForcemuxMemoryNearlyFull"}', value: 1}
          - {labels: '{alertname="ForcemuxRefusesClients"}', value: 1}
