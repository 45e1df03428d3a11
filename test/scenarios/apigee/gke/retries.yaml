name: a 503 is retried once, but never for a POST or a request with a body
source: { basis: docs, ref: https://docs.cloud.google.com/load-balancing/docs/https/request-distribution }
gateway: apigee
manifests: [ ../_shared/orders.yaml ]
backends: { shop/orders: { responses: [ { status: 503 } ] } }
steps:
  - { request: { url: http://api.example.com/ }, expect: { status: 503, attempts: 2 } }
  - { request: { url: http://api.example.com/, method: POST }, expect: { status: 503, attempts: 1 } }
  - { request: { url: http://api.example.com/, method: PUT, body: x }, expect: { status: 503, attempts: 1 } }
