name: 'one timeout annotation replaces all of a policy''s timeouts, and nothing else'
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
backends: { default/web: { responses: [{ delayMs: 3000 }] } }
manifests:
  - apiVersion: apisix.apache.org/v1alpha1
    kind: BackendTrafficPolicy
    metadata: { name: policy }
    spec:
      targetRefs: [{ group: '', kind: Service, name: web }]
      timeout: { read: '1s' }
      passHost: rewrite
      upstreamHost: inner.example.com
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: policy }
    spec:
      ingressClassName: apisix
      rules:
        - http:
            paths: [{ path: /policy, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: annotated, annotations: { k8s.apisix.apache.org/upstream-connect-timeout: '5' } }
    spec:
      ingressClassName: apisix
      rules:
        - http:
            paths: [{ path: /annotated, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
steps:
  - request: { url: 'http://shop.example.com/policy' }
    expect: { status: 504 }
  - request: { url: 'http://shop.example.com/annotated' }
    expect: { status: 200, upstream: { host: inner.example.com } }
