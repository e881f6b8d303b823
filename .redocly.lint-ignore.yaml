# A WebSocket's handshake succeeds with 101, and the start of the code grant with 303.
openapi/openapi.json:
  operation-2xx-response:
    - '#/paths/~1v1~1socket/get/responses'
    - '#/paths/~1oauth~1authorize/get/responses'
  # `GameOptions` and `StandingOrder` list these under `x-variants`, where Redocly does not look.
  no-unused-components:
    - '#/components/schemas/NinjanOptions'
    - '#/components/schemas/NinjanStandingOrder'
    - '#/components/schemas/NinjitsuOptions'
    - '#/components/schemas/NinjitsuV2StandingOrder'
