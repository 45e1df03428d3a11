name: 'a missing Service costs its paths, and a missing port or TLS Secret the whole Ingress'
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - apiVersion: v1
    kind: Service
    metadata: { name: beta }
    spec: { ports: [{ port: 80 }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: service }
    spec:
      ingressClassName: apisix
      rules:
        - http:
            paths:
              - { path: /a, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }
              - { path: /gone, pathType: Prefix, backend: { service: { name: absent, port: { number: 80 } } } }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: port }
    spec:
      ingressClassName: apisix
      rules:
        - http:
            paths:
              - { path: /b, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }
              - { path: /port, pathType: Prefix, backend: { service: { name: beta, port: { number: 81 } } } }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: secret }
    spec:
      ingressClassName: apisix
      rules:
        - http: { paths: [{ path: /c, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
      tls: [{ secretName: absent }]
backends: { default/web: {}, default/beta: {} }
steps:
  - request: { url: 'http://shop.example.com/a' }
    expect: { status: 200 }
  - request: { url: 'http://shop.example.com/gone' }
    expect: { status: 503 }
  - request: { url: 'http://shop.example.com/b' }
    expect: { status: 404 }
  - request: { url: 'http://shop.example.com/c' }
    expect: { status: 404 }
