name: a reused instance takes the global settings when override is true
source:
  basis: docs
  ref: 'Alibaba''s documentation: configuring an ApigConfig'
  note: The status comes from the RBAC filter of the Higress data plane.
gateway: apig
manifests:
  - apiVersion: apig.alibabacloud.com/v1alpha1
    kind: ApigConfig
    metadata: { name: reuse }
    spec:
      id: gw-example0001
      override: true
      global: { ipAccessControl: { blacklist: ['203.0.113.0/24'] } }
      ingress: { local: { ingressClass: apig } }
  - ../_web.yaml
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/, clientIp: '203.0.113.9' }
    expect: { status: 403, backend: null }
  - request: { url: http://shop.example.com/, clientIp: '192.0.2.9' }
    expect: { status: 200, backend: default/web }
