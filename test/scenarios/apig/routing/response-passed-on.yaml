name: method, body and response pass through
source: { basis: source-read, ref: higress-group/envoy source/common/router/router.cc }
gateway: apig
manifests:
  - ../_web.yaml
backends: { default/web: { responses: [{ status: 201, headers: { x-order: '7' }, body: created }] } }
steps:
  - request: { url: http://shop.example.com/orders, method: POST, body: '{"sku":1}' }
    expect:
      status: 201
      backend: default/web
      body: created
      headers: { x-order: '7' }
      upstream: { method: POST, body: '{"sku":1}' }
