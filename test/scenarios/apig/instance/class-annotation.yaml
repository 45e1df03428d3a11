name: the kubernetes.io/ingress.class annotation selects the class
source: { basis: docs, ref: 'Alibaba''s documentation: configuring an ApigConfig' }
gateway: apig
manifests:
  - apiVersion: apig.alibabacloud.com/v1alpha1
    kind: ApigConfig
    metadata: { name: apig-ingress }
    spec: { name: apig-ingress, ingress: { local: { ingressClass: apig } } }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        kubernetes.io/ingress.class: apig
    spec:
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: other
      annotations:
        kubernetes.io/ingress.class: alb
    spec:
      rules:
        - host: other.example.com
          http:
            paths: [{ path: /, pathType: Prefix, backend: { service: { name: other, port: { number: 80 } } } }]
backends: { default/web: {}, default/other: {} }
steps:
  - request: { url: http://shop.example.com/ }
    expect: { status: 200, backend: default/web }
  - request: { url: http://other.example.com/ }
    expect: { status: 404, backend: null }
