name: a prefix's bare path, the paths below it and each port have a bucket each
source: { basis: source-read, ref: higress-group/istio pilot/pkg/networking/core/v1alpha3/route/route.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/route-limit-rpm: '1'
        higress.ingress.kubernetes.io/route-limit-burst-multiplier: '1'
    spec:
      ingressClassName: apig
      tls: [{ hosts: [shop.example.com], secretName: shop }]
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /a, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/a }
    expect: { status: 200 }
  - request: { url: http://shop.example.com/a/x }
    expect: { status: 200 }
  - request: { url: http://shop.example.com/a/y }
    expect: { status: 429 }
  - request: { url: https://shop.example.com/a }
    expect: { status: 200 }
  - request: { url: http://shop.example.com/a }
    expect: { status: 429 }
