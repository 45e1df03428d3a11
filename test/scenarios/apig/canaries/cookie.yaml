name: canary-by-cookie wants the value always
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
        nginx.ingress.kubernetes.io/canary-by-cookie: beta
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /, pathType: Prefix, backend: { service: { name: web-v2, port: { number: 80 } } } }]
backends: { default/web: {}, default/web-v2: {} }
steps:
  - request: { url: http://shop.example.com/, headers: { cookie: beta=always } }
    expect: { status: 200, backend: default/web-v2 }
  - request: { url: http://shop.example.com/, headers: { cookie: sid=1; beta=always; lang=en } }
    expect: { status: 200, backend: default/web-v2 }
  - request: { url: http://shop.example.com/, headers: { cookie: notbeta=always } }
    expect: { status: 200, backend: default/web }
  - request: { url: http://shop.example.com/, headers: { cookie: beta=never } }
    expect: { status: 200, backend: default/web }
  - request: { url: http://shop.example.com/ }
    expect: { status: 200, backend: default/web }
