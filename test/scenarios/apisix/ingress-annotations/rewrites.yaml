name: 'rewrite-target replaces the whole path, and a pattern needs its template and RE2'
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: whole, annotations: { k8s.apisix.apache.org/rewrite-target: /index } }
    spec:
      ingressClassName: apisix
      rules:
        - http:
            paths: [{ path: /whole, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: group
      annotations:
        k8s.apisix.apache.org/rewrite-target-regex: '^/group(.*)'
        k8s.apisix.apache.org/rewrite-target-regex-template: '/v2$1'
    spec:
      ingressClassName: apisix
      rules:
        - http:
            paths: [{ path: /group, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: alone, annotations: { k8s.apisix.apache.org/rewrite-target-regex: '^/alone(.*)' } }
    spec:
      ingressClassName: apisix
      rules:
        - http:
            paths: [{ path: /alone, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: ahead
      annotations:
        k8s.apisix.apache.org/rewrite-target-regex: '^/(?=a)(.*)'
        k8s.apisix.apache.org/rewrite-target-regex-template: '/v2/$1'
    spec:
      ingressClassName: apisix
      rules:
        - http:
            paths: [{ path: /ahead, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/whole/x?q=1' }
    expect: { upstream: { path: '/index?q=1' } }
  - request: { url: 'http://shop.example.com/group/x' }
    expect: { upstream: { path: /v2/x } }
  - request: { url: 'http://shop.example.com/alone/x' }
    expect: { upstream: { path: /alone/x } }
  - request: { url: 'http://shop.example.com/ahead' }
    expect: { upstream: { path: /ahead } }
