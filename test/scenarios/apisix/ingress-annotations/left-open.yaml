name: misspelt or foreign protection leaves the route open
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: type, annotations: { k8s.apisix.apache.org/auth-type: key-auth } }
    spec:
      ingressClassName: apisix
      rules:
        - http:
            paths: [{ path: /type, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: switch, annotations: { k8s.apisix.apache.org/http-to-https: 'True' } }
    spec:
      ingressClassName: apisix
      rules:
        - http:
            paths: [{ path: /switch, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: nginx, annotations: { nginx.ingress.kubernetes.io/whitelist-source-range: '10.0.0.0/8' } }
    spec:
      ingressClassName: apisix
      rules:
        - http:
            paths: [{ path: /nginx, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: right, annotations: { k8s.apisix.apache.org/allowlist-source-range: '10.0.0.0/8, 192.0.2.1' } }
    spec:
      ingressClassName: apisix
      rules:
        - http:
            paths: [{ path: /right, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/type' }
    expect: { status: 200 }
  - request: { url: 'http://shop.example.com/switch' }
    expect: { status: 200 }
  - request: { url: 'http://shop.example.com/nginx' }
    expect: { status: 200 }
  - request: { url: 'http://shop.example.com/right' }
    expect: { status: 403 }
  - request: { url: 'http://shop.example.com/right', clientIp: '192.0.2.1' }
    expect: { status: 200 }
