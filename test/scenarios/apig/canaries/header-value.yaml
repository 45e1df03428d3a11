name: canary-by-header-value matches the whole value, case included
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/canary.go }
gateway: apig
manifests:
  - ../_web.yaml
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web-canary
      annotations:
        nginx.ingress.kubernetes.io/canary: 'true'
        nginx.ingress.kubernetes.io/canary-by-header: x-stage
        nginx.ingress.kubernetes.io/canary-by-header-value: beta
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /, pathType: Prefix, backend: { service: { name: web-v2, port: { number: 80 } } } }]
backends: { default/web: {}, default/web-v2: {} }
steps:
  - request: { url: http://shop.example.com/, headers: { x-stage: beta } }
    expect: { status: 200, backend: default/web-v2 }
  - request: { url: http://shop.example.com/, headers: { x-stage: beta2 } }
    expect: { status: 200, backend: default/web }
  - request: { url: http://shop.example.com/, headers: { x-stage: Beta } }
    expect: { status: 200, backend: default/web }
