name: the instance deny list covers every host
source:
  basis: docs
  ref: 'Alibaba''s documentation: configuring an ApigConfig'
  note: The status comes from the RBAC filter of the Higress data plane.
gateway: apig
manifests:
  - apiVersion: apig.alibabacloud.com/v1alpha1
    kind: ApigConfig
    metadata: { name: apig-ingress }
    spec:
      name: apig-ingress
      global: { ipAccessControl: { blacklist: ['203.0.113.7', '198.51.100.0/24'] } }
      ingress: { local: { ingressClass: apig } }
  - ../_web.yaml
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/, clientIp: '203.0.113.7' }
    expect: { status: 403, backend: null }
  - request: { url: http://shop.example.com/, clientIp: '198.51.100.1' }
    expect: { status: 403, backend: null }
  - request: { url: http://shop.example.com/, clientIp: '203.0.113.8' }
    expect: { status: 200, backend: default/web }
