name: with override false, neither the IP list nor the namespace of the ApigConfig holds
source: { basis: docs, ref: "Alibaba's documentation: ApigConfig" }
gateway: apig
manifests:
  - apiVersion: apig.alibabacloud.com/v1alpha1
    kind: ApigConfig
    metadata: { name: shop }
    spec:
      id: gw-1
      override: false
      global: { ipAccessControl: { whitelist: [10.0.0.0/8] } }
      ingress: { local: { ingressClass: apig, watchNamespace: other } }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/ }
    expect: { backend: default/web }
