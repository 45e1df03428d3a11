name: non_idempotent allows a POST to be retried
source: { basis: docs, ref: 'Alibaba''s documentation: advanced APIG Ingress usage' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/proxy-next-upstream-tries: '2'
        nginx.ingress.kubernetes.io/proxy-next-upstream-timeout: '5'
        nginx.ingress.kubernetes.io/proxy-next-upstream: http_502,non_idempotent
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: { responses: [{ status: 502 }, { status: 502 }, { status: 200 }] } }
steps:
  - request: { url: http://shop.example.com/, method: POST, body: a=1 }
    expect: { status: 200, backend: default/web, attempts: 3, upstream: { body: a=1 } }
