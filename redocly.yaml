telemetry: off
apis:
  makimono:
    root: openapi/openapi.json
  socket:
    root: openapi/asyncapi.json
    rules:
      # A socket is signed in by a message, for which AsyncAPI has no scheme.
      security-defined: off
      # The schemas are the OpenAPI file's, where a description may stand beside a reference.
      spec-ref-siblings: off
extends:
  - recommended-strict
