name: the memory cache uses cache_ttl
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
            - { name: proxy-cache, config: { cache_strategy: memory, cache_zone: memory_cache, cache_ttl: 30 } }
backends:
  default/web:
    responses: [ { body: v1 }, { body: v2 }, { body: v3 }, { body: v4 }, { body: v5 }, { body: v6 } ]
steps:
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: default/web, headers: { apisix-cache-status: MISS }, body: v1 }
  - { advanceMs: 20000 }
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: null, headers: { apisix-cache-status: HIT, age: "20" }, body: v1 }
  - { advanceMs: 15000 }
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: default/web, headers: { apisix-cache-status: EXPIRED }, body: v2 }
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: null, headers: { apisix-cache-status: HIT }, body: v2 }
