name: with no annotation, a 503 is retried twice and a reset never
source: { basis: source-read, ref: higress-group/istio pilot/pkg/networking/core/v1alpha3/route/retry/retry.go }
gateway: apig
backends: { default/web: { responses: [{ status: 503 }] }, default/reset: { responses: [{ reset: true }] } }
manifests:
  - ../_web.yaml
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: reset }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /reset, pathType: Prefix, backend: { service: { name: reset, port: { number: 80 } } } }]
steps:
  - request: { url: http://shop.example.com }
    expect: { status: 503, attempts: 3 }
  - request: { url: http://shop.example.com/reset }
    expect: { status: 503, attempts: 1 }
