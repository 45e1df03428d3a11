name: 'a redirect code out of range is 301, and a header item needs a colon'
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: moved
      annotations: { k8s.apisix.apache.org/http-redirect: /new, k8s.apisix.apache.org/http-redirect-code: '200' }
    spec:
      ingressClassName: apisix
      rules:
        - http:
            paths: [{ path: /moved, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: edited
      annotations:
        k8s.apisix.apache.org/enable-response-rewrite: 'true'
        k8s.apisix.apache.org/response-rewrite-status-code: '203'
        k8s.apisix.apache.org/response-rewrite-set-header: 'x-at:12:30,late'
    spec:
      ingressClassName: apisix
      rules:
        - http:
            paths: [{ path: /edited, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/moved?q=1' }
    expect: { status: 301, headers: { location: /new } }
  - request: { url: 'http://shop.example.com/edited' }
    expect: { status: 203, headers: { x-at: '12:30' } }
