name: the memory cache keeps a copy per Vary value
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
          plugins: [ { name: proxy-cache, config: { cache_strategy: memory, cache_zone: memory_cache } } ]
backends:
  default/web:
    responses:
      - { body: v1, headers: { vary: Accept-Language } }
      - { body: v2, headers: { vary: Accept-Language } }
      - { body: v3, headers: { vary: Accept-Language } }
      - { body: v4, headers: { vary: Accept-Language } }
      - { body: v5, headers: { vary: Accept-Language } }
      - { body: v6, headers: { vary: Accept-Language } }
steps:
  - request: { url: http://api.example.com/, headers: { accept-language: en } }
    expect: { status: 200, backend: default/web, headers: { apisix-cache-status: MISS }, body: v1 }
  - request: { url: http://api.example.com/, headers: { accept-language: fr } }
    expect: { status: 200, backend: default/web, headers: { apisix-cache-status: MISS }, body: v2 }
  - request: { url: http://api.example.com/, headers: { accept-language: en } }
    expect: { status: 200, backend: null, headers: { apisix-cache-status: HIT }, body: v1 }
  - request: { url: http://api.example.com/, headers: { accept-language: fr } }
    expect: { status: 200, backend: null, headers: { apisix-cache-status: HIT }, body: v2 }
