name: the instance allow list covers every host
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
      global: { ipAccessControl: { whitelist: ['203.0.113.7', '198.51.100.0/24'] } }
      ingress: { local: { ingressClass: apig } }
  - ../_web.yaml
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: blog }
    spec:
      ingressClassName: apig
      rules:
        - host: blog.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: blog, port: { number: 80 } } } }] }
backends: { default/web: {}, default/blog: {} }
steps:
  - request: { url: http://shop.example.com/, clientIp: '203.0.113.7' }
    expect: { status: 200, backend: default/web }
  - request: { url: http://blog.example.com/, clientIp: '198.51.100.200' }
    expect: { status: 200, backend: default/blog }
  - request: { url: http://shop.example.com/, clientIp: '203.0.113.8' }
    expect: { status: 403, backend: null }
  - request: { url: http://blog.example.com/, clientIp: '192.0.2.1' }
    expect: { status: 403, backend: null }
