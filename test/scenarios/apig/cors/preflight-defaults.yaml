name: a preflight gets 200 and the default policy
source:
  basis: source-read
  ref: >-
    higress pkg/ingress/kube/annotations/cors.go; higress-group/envoy
    source/extensions/filters/http/cors/cors_filter.cc
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/enable-cors: 'true'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request:
      url: http://shop.example.com/api
      method: OPTIONS
      headers: { origin: https://app.example.com, access-control-request-method: PUT }
    expect:
      status: 200
      backend: null
      body: ''
      headers:
        access-control-allow-origin: https://app.example.com
        access-control-allow-credentials: 'true'
        access-control-allow-methods: GET,PUT,POST,DELETE,PATCH,OPTIONS
        access-control-allow-headers: DNT,X-CustomHeader,Keep-Alive,User-Agent,X-Requested-With,If-Modified-Since,Cache-Control,Content-Type,Authorization
        access-control-max-age: '1728000'
