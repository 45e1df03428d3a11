name: the IngressClass binding outranks ingress.local.ingressClass
source: { basis: docs, ref: 'Alibaba''s documentation: configuring an ApigConfig' }
gateway: apig
manifests:
  - apiVersion: apig.alibabacloud.com/v1alpha1
    kind: ApigConfig
    metadata: { name: apig-ingress }
    spec: { name: apig-ingress, ingress: { local: { ingressClass: legacy } } }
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
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/ }
    expect: { status: 200, backend: default/web }
