name: request ids can be turned off
source: { basis: docs, ref: 'Alibaba''s documentation: gateway parameters' }
gateway: apig
apig: { enableGenerateRequestId: false }
manifests:
  - ../_web.yaml
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com }
    expect: { upstream: { headers: { x-request-id: null } } }
