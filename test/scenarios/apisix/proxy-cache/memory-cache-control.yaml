name: with cache_control, requests can demand a fresher response
source: { basis: source-read, ref: apache/apisix 3.18.0 apisix/plugins/proxy-cache/memory_handler.lua }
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
            - name: proxy-cache
              config: { cache_strategy: memory, cache_zone: memory_cache, cache_control: true }
backends:
  default/web:
    responses:
      - { body: v1, headers: { cache-control: "max-age=1, s-maxage=30" } }
      - { body: v2, headers: { cache-control: "max-age=1, s-maxage=30" } }
      - { body: v3, headers: { cache-control: "max-age=1, s-maxage=30" } }
      - { body: v4, headers: { cache-control: "max-age=1, s-maxage=30" } }
steps:
  - request: { headers: { cache-control: only-if-cached }, url: http://api.example.com/ }
    expect: { status: 504 }
  - request: { url: http://api.example.com/ }
    expect: { headers: { apisix-cache-status: MISS }, body: v1 }
  - { advanceMs: 10000 }
  - request: { url: http://api.example.com/ }
    expect: { headers: { age: "10" }, body: v1 }
  - request: { headers: { cache-control: no-store }, url: http://api.example.com/ }
    expect: { headers: { apisix-cache-status: BYPASS }, body: v2 }
  - request: { headers: { cache-control: max-age=5 }, url: http://api.example.com/ }
    expect: { headers: { apisix-cache-status: STALE }, body: v3 }
  - request: { headers: { cache-control: min-fresh=31 }, url: http://api.example.com/ }
    expect: { headers: { apisix-cache-status: STALE }, body: v4 }
  - { advanceMs: 31000 }
  - request: { url: http://api.example.com/ }
    expect: { headers: { apisix-cache-status: EXPIRED }, body: v4 }
