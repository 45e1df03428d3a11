name: 'the allow list hides the block list, and GET does not imply HEAD'
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        k8s.apisix.apache.org/http-allow-methods: 'GET, POST'
        k8s.apisix.apache.org/http-block-methods: POST
    spec:
      ingressClassName: apisix
      rules:
        - http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/', method: POST }
    expect: { status: 200 }
  - request: { url: 'http://shop.example.com/', method: HEAD }
    expect: { status: 405 }
