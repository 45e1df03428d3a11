name: with two trusted proxies the client is the second address from the right
source: { basis: source-read, ref: envoy source/common/http/conn_manager_utility.cc }
gateway: apig
apig: { xffTrustedNum: 2 }
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/whitelist-source-range: '10.0.0.0/8'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com, headers: { x-forwarded-for: '10.0.0.1, 192.0.2.1' } }
    expect: { status: 200 }
  - request: { url: http://shop.example.com, headers: { x-forwarded-for: '10.0.0.1, 192.0.2.1, 192.0.2.2' } }
    expect: { status: 403 }
  - request: { url: http://shop.example.com, headers: { x-forwarded-for: '10.0.0.1' } }
    expect: { status: 403 }
