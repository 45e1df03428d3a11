name: a consumer with a dot in its name is refused
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http:
        - name: all
          match: { paths: ['/*'] }
          backends: [{ serviceName: web, servicePort: 80 }]
          plugins: [{ name: key-auth }]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann.lee }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: k1 } } } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: bob }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: k2 } } } }
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/', headers: { apikey: k1 } }
    expect: { status: 401 }
  - request: { url: 'http://shop.example.com/', headers: { apikey: k2 } }
    expect: { status: 200 }
