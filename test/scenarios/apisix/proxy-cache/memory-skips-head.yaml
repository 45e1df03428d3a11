name: the memory cache stores nothing for a HEAD, and answers one from what a GET stored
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
              config: { cache_strategy: memory, cache_zone: memory_cache }
backends:
  default/web:
    responses: [ { body: page } ]
steps:
  - request: { method: HEAD, url: http://api.example.com/ }
    expect: { headers: { apisix-cache-status: MISS } }
  - request: { url: http://api.example.com/ }
    expect: { headers: { apisix-cache-status: MISS }, body: page }
  - request: { method: HEAD, url: http://api.example.com/ }
    expect: { headers: { apisix-cache-status: HIT }, body: "" }
