name: the memory cache keeps the 404 of a purge that found nothing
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
          plugins: [ { name: proxy-cache, config: { cache_strategy: memory, cache_zone: memory_cache } } ]
backends: { default/web: {} }
steps:
  - request: { method: PURGE, url: http://api.example.com/ }
    expect: { status: 404 }
  - request: { url: http://api.example.com/ }
    expect: { status: 404, attempts: 0, headers: { apisix-cache-status: HIT } }
