name: POST and 500 are not cached, 404 is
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
    responses:
      - { body: p1 }
      - { body: p2 }
      - { status: 500, body: "e1" }
      - { status: 500, body: "e2" }
      - { status: 404, body: n1 }
      - { status: 404, body: n2 }
steps:
  - request: { url: http://api.example.com/p, method: POST }
    expect: { status: 200, backend: default/web, headers: { apisix-cache-status: BYPASS }, body: p1 }
  - request: { url: http://api.example.com/p, method: POST }
    expect: { status: 200, backend: default/web, headers: { apisix-cache-status: BYPASS }, body: p2 }
  - request: { url: http://api.example.com/err }
    expect: { status: 500, backend: default/web, headers: { apisix-cache-status: MISS }, body: "e1" }
  - request: { url: http://api.example.com/err }
    expect: { status: 500, backend: default/web, headers: { apisix-cache-status: MISS }, body: "e2" }
  - request: { url: http://api.example.com/gone }
    expect: { status: 404, backend: default/web, headers: { apisix-cache-status: MISS }, body: n1 }
  - request: { url: http://api.example.com/gone }
    expect: { status: 404, backend: null, headers: { apisix-cache-status: HIT }, body: n1 }
