name: any other ingressClass serves that class alone
source: { basis: docs, ref: 'Alibaba''s documentation: configuring an ApigConfig' }
gateway: apig
manifests:
  - apiVersion: apig.alibabacloud.com/v1alpha1
    kind: ApigConfig
    metadata: { name: apig-ingress }
    spec: { name: apig-ingress, ingress: { local: { ingressClass: internal } } }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: a }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /a, pathType: Prefix, backend: { service: { name: a, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: b }
    spec:
      ingressClassName: nginx
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /b, pathType: Prefix, backend: { service: { name: b, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: c }
    spec:
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /c, pathType: Prefix, backend: { service: { name: c, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: d }
    spec:
      ingressClassName: internal
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /d, pathType: Prefix, backend: { service: { name: d, port: { number: 80 } } } }] }
backends: { default/a: {}, default/b: {}, default/c: {}, default/d: {} }
steps:
  - request: { url: http://shop.example.com/a }
    expect: { status: 404, backend: null }
  - request: { url: http://shop.example.com/b }
    expect: { status: 404, backend: null }
  - request: { url: http://shop.example.com/c }
    expect: { status: 404, backend: null }
  - request: { url: http://shop.example.com/d }
    expect: { status: 200, backend: default/d }
