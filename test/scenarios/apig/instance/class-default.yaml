name: only class apig is served by default
source: { basis: docs, ref: 'Alibaba''s documentation: configuring an ApigConfig' }
gateway: apig
manifests:
  - apiVersion: apig.alibabacloud.com/v1alpha1
    kind: ApigConfig
    metadata: { name: apig-ingress }
    spec: { name: apig-ingress, ingress: { local: { ingressClass: apig } } }
  - ../_web.yaml
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: other }
    spec:
      ingressClassName: nginx
      rules:
        - host: other.example.com
          http:
            paths: [{ path: /other, pathType: Prefix, backend: { service: { name: other, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: bare }
    spec:
      rules:
        - host: bare.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: bare, port: { number: 80 } } } }] }
backends: { default/web: {}, default/other: {}, default/bare: {} }
steps:
  - request: { url: http://shop.example.com/ }
    expect: { status: 200, backend: default/web }
  - request: { url: http://other.example.com/other }
    expect: { status: 404, backend: null }
  - request: { url: http://bare.example.com/ }
    expect: { status: 404, backend: null }
