name: 'a rule''s timeout under a second becomes a minute'
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
backends: { default/web: { responses: [{ delayMs: 3000 }] } }
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http:
        - name: short
          match: { paths: [/short] }
          backends: [{ serviceName: web, servicePort: 80 }]
          timeout: { read: '500ms' }
        - name: cut
          match: { paths: [/cut] }
          backends: [{ serviceName: web, servicePort: 80 }]
          timeout: { read: '2900ms' }
steps:
  - request: { url: 'http://shop.example.com/short' }
    expect: { status: 200 }
  - request: { url: 'http://shop.example.com/cut' }
    expect: { status: 504 }
