name: an IngressClass binds its Ingresses to the ApigConfig it names
source: { basis: docs, ref: 'Alibaba''s documentation: configuring an ApigConfig' }
gateway: apig
manifests:
  - apiVersion: apig.alibabacloud.com/v1alpha1
    kind: ApigConfig
    metadata: { name: apig-ingress }
    spec:
      name: apig-ingress
      common: { instance: { spec: apigw.small.x1 } }
      ingress: { local: { ingressClass: edge } }
  - apiVersion: networking.k8s.io/v1
    kind: IngressClass
    metadata: { name: edge }
    spec:
      controller: apig.alibabacloud.com/ingress
      parameters: { apiGroup: apig.alibabacloud.com, kind: ApigConfig, name: apig-ingress }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: edge
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: other }
    spec:
      ingressClassName: apig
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
