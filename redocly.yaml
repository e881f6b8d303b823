telemetry: off
apis:
  makimono:
    root: openapi/openapi.json
extends:
  - recommended-strict
