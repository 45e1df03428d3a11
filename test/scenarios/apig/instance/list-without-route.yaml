name: the instance's list also refuses a request that has no route
source: { basis: docs, ref: 'Alibaba''s documentation: configuring an ApigConfig' }
gateway: apig
manifests:
  - apiVersion: apig.alibabacloud.com/v1alpha1
    kind: ApigConfig
    metadata: { name: shop }
    spec: { global: { ipAccessControl: { blacklist: ['192.0.2.1'] } }, ingress: { local: { ingressClass: apig } } }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /a, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com, clientIp: '192.0.2.1' }
    expect: { status: 403 }
  - request: { url: http://shop.example.com }
    expect: { status: 404 }
