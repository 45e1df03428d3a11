name: every load-balance value uses all pods; ewma is not an error
source: { basis: docs, ref: 'Alibaba''s documentation: APIG Ingress annotations' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: a
      annotations:
        nginx.ingress.kubernetes.io/load-balance: round_robin
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /a, pathType: Prefix, backend: { service: { name: a, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: b
      annotations:
        nginx.ingress.kubernetes.io/load-balance: least_conn
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /b, pathType: Prefix, backend: { service: { name: b, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: c
      annotations:
        nginx.ingress.kubernetes.io/load-balance: random
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /c, pathType: Prefix, backend: { service: { name: c, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: d
      annotations:
        nginx.ingress.kubernetes.io/load-balance: ewma
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /d, pathType: Prefix, backend: { service: { name: d, port: { number: 80 } } } }] }
backends:
  default/a: { pods: [{ name: a-0 }, { name: a-1 }, { name: a-2 }] }
  default/b: { pods: [{ name: b-0 }, { name: b-1 }, { name: b-2 }] }
  default/c: { pods: [{ name: c-0 }, { name: c-1 }, { name: c-2 }] }
  default/d: { pods: [{ name: d-0 }, { name: d-1 }, { name: d-2 }] }
steps:
  - request: { url: http://shop.example.com/a }
    repeat: 90
    expect: { status: 200, backend: default/a, distinctPods: 3 }
  - request: { url: http://shop.example.com/b }
    repeat: 90
    expect: { status: 200, backend: default/b, distinctPods: 3 }
  - request: { url: http://shop.example.com/c }
    repeat: 90
    expect: { status: 200, backend: default/c, distinctPods: 3 }
  - request: { url: http://shop.example.com/d }
    repeat: 90
    expect: { status: 200, backend: default/d, distinctPods: 3 }
