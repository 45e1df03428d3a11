name: an Ingress never reads an ApisixUpstream
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
backends: { default/web: { responses: [{ delayMs: 3000 }] } }
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixUpstream
    metadata: { name: web }
    spec: { timeout: { read: '1s' } }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      rules:
        - http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
steps:
  - request: { url: 'http://shop.example.com/' }
    expect: { status: 200 }
