name: consumers do not share cache entries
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
            - { name: key-auth }
            - { name: proxy-cache, config: { cache_strategy: memory, cache_zone: memory_cache } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: ann-key } } } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: bob }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: bob-key } } } }
backends:
  default/web:
    responses: [ { body: v1 }, { body: v2 }, { body: v3 }, { body: v4 }, { body: v5 }, { body: v6 } ]
steps:
  - request: { url: http://api.example.com/, headers: { apikey: ann-key } }
    expect: { status: 200, backend: default/web, headers: { apisix-cache-status: MISS }, body: v1 }
  - request: { url: http://api.example.com/, headers: { apikey: bob-key } }
    expect: { status: 200, backend: default/web, headers: { apisix-cache-status: MISS }, body: v2 }
  - request: { url: http://api.example.com/, headers: { apikey: ann-key } }
    expect: { status: 200, backend: null, headers: { apisix-cache-status: HIT }, body: v1 }
  - request: { url: http://api.example.com/ }
    expect:
      status: 401
      backend: null
      headers: { apisix-cache-status: null }
      body: |
        {"message":"Missing API key in request"}
