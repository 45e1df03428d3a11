name: no ready endpoint answers 503
source: { basis: source-read, ref: higress-group/envoy source/common/router/router.cc }
gateway: apig
manifests:
  - ../_web.yaml
backends: { default/web: { down: true } }
steps:
  - request: { url: http://shop.example.com/ }
    expect: { status: 503, backend: null, body: no healthy upstream }
