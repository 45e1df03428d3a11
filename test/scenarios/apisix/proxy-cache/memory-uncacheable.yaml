name: the memory cache skips no-store and Set-Cookie, and ignores max-age by default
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
          plugins:
            - { name: proxy-cache, config: { cache_strategy: memory, cache_zone: memory_cache, cache_ttl: 100 } }
backends:
  default/web:
    responses:
      - { headers: { cache-control: no-store }, body: v1 }
      - { headers: { cache-control: no-cache }, body: v2 }
      - { headers: { set-cookie: a=1 }, body: v3 }
      - { headers: { set-cookie: a=2 }, body: v4 }
      - { headers: { cache-control: max-age=5 }, body: v5 }
      - { headers: {}, body: v6 }
steps:
  - request: { url: http://api.example.com/a }
    expect: { status: 200, backend: default/web, headers: { apisix-cache-status: MISS }, body: v1 }
  - request: { url: http://api.example.com/a }
    expect: { status: 200, backend: default/web, headers: { apisix-cache-status: MISS }, body: v2 }
  - request: { url: http://api.example.com/b }
    expect: { status: 200, backend: default/web, headers: { apisix-cache-status: MISS }, body: v3 }
  - request: { url: http://api.example.com/b }
    expect: { status: 200, backend: default/web, headers: { apisix-cache-status: MISS }, body: v4 }
  - request: { url: http://api.example.com/c }
    expect: { status: 200, backend: default/web, headers: { apisix-cache-status: MISS }, body: v5 }
  - { advanceMs: 30000 }
  - request: { url: http://api.example.com/c }
    expect: { status: 200, backend: null, headers: { apisix-cache-status: HIT }, body: v5 }
  - request: { url: http://api.example.com/c, method: POST }
    expect: { status: 200, backend: default/web, headers: { apisix-cache-status: MISS }, body: v6 }
