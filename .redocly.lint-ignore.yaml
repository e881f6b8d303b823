# A WebSocket's handshake succeeds with 101.
openapi/openapi.json:
  operation-2xx-response:
    - '#/paths/~1v1~1socket/get/responses'
