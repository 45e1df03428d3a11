name: mirror-percentage copies a share
source: { basis: docs, ref: 'Alibaba''s documentation: APIG Ingress annotations' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/mirror-target-service: default/shadow
        higress.ingress.kubernetes.io/mirror-percentage: '25'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/shadow: {}, default/web: {} }
steps:
  - request: { url: http://shop.example.com/ }
    repeat: 2000
    expect: { status: 200, backend: default/web, mirrorShare: 0.25 }
