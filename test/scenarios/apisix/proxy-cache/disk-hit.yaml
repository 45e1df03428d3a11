name: the second GET is served from the cache; host and query are in the key
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: [ /* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: proxy-cache } ]
backends:
  default/web:
    responses: [ { body: v1 }, { body: v2 }, { body: v3 }, { body: v4 }, { body: v5 }, { body: v6 } ]
steps:
  - request: { url: http://api.example.com/a }
    expect: { status: 200, backend: default/web, headers: { apisix-cache-status: MISS }, body: v1 }
  - request: { url: http://api.example.com/a }
    expect: { status: 200, backend: null, headers: { apisix-cache-status: HIT }, body: v1 }
  - request: { url: http://api.example.com/a?x=1 }
    expect: { status: 200, backend: default/web, headers: { apisix-cache-status: MISS }, body: v2 }
  - request: { url: http://other.example.com/a }
    expect: { status: 200, backend: default/web, headers: { apisix-cache-status: MISS }, body: v3 }
  - request: { url: http://api.example.com/a }
    expect: { status: 200, backend: null, headers: { apisix-cache-status: HIT }, body: v1 }
