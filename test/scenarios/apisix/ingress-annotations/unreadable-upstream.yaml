name: one unreadable upstream annotation drops all five
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
backends: { default/web: { responses: [{ delayMs: 3000 }] } }
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: good, annotations: { k8s.apisix.apache.org/upstream-read-timeout: '1s' } }
    spec:
      ingressClassName: apisix
      rules:
        - http:
            paths: [{ path: /good, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: bad
      annotations:
        k8s.apisix.apache.org/upstream-read-timeout: '1s'
        k8s.apisix.apache.org/upstream-connect-timeout: '500ms'
    spec:
      ingressClassName: apisix
      rules:
        - http: { paths: [{ path: /bad, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
steps:
  - request: { url: 'http://shop.example.com/good' }
    expect: { status: 504 }
  - request: { url: 'http://shop.example.com/bad' }
    expect: { status: 200 }
