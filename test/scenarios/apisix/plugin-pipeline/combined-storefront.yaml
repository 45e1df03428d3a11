name: a storefront with a beta cookie, shared plugins and a global header
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: storefront, namespace: shop }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { hosts: [ shop.example.com ], paths: [ /* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
        - name: api
          match: { hosts: [ shop.example.com ], paths: [ /api/* ] }
          backends: [ { serviceName: api, servicePort: 80 } ]
          plugin_config_name: api
        - name: api-next
          match:
            hosts: [ shop.example.com ]
            paths: [ /api/* ]
            exprs: [ { subject: { scope: Cookie, name: beta }, op: Equal, value: "1" } ]
          backends: [ { serviceName: api-next, servicePort: 80 } ]
          priority: 5
          plugin_config_name: api
        - name: api-2
          match: { hosts: [ shop.example.com ], paths: [ /api/health ], methods: [ GET ] }
          backends: [ { serviceName: api, servicePort: 80 } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixPluginConfig
    metadata: { name: api, namespace: shop }
    spec:
      ingressClassName: apisix
      plugins:
        - { name: cors, config: { allow_origins: "https://shop.example.com,https://m.example.com" } }
        - { name: key-auth }
        - { name: limit-count, config: { count: 3, time_window: 60, key: consumer_name, rejected_code: 429 } }
        - { name: proxy-rewrite, config: { regex_uri: [ ^/api/(.*), /v1/$1 ] } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ios, namespace: shop }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: ios-key } } } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixGlobalRule
    metadata: { name: global }
    spec:
      ingressClassName: apisix
      plugins: [ { name: response-rewrite, config: { headers: { set: { X-Frame-Options: DENY } } } } ]
backends: { shop/web: {}, shop/api: {}, shop/api-next: {} }
steps:
  - request: { url: http://shop.example.com/ }
    expect:
      status: 200
      backend: shop/web
      headers: { x-frame-options: DENY, access-control-allow-origin: null, x-ratelimit-remaining: null }
      upstream: { path: / }
  - request: { url: http://shop.example.com/api/health }
    expect:
      status: 200
      backend: shop/api
      headers: { x-frame-options: DENY, access-control-allow-origin: null, x-ratelimit-remaining: null }
      upstream: { path: /api/health }
  - request: { url: http://shop.example.com/api/health, method: POST }
    expect:
      status: 401
      backend: null
      headers: { x-frame-options: DENY, access-control-allow-origin: null, x-ratelimit-remaining: null }
      body: { contains: '{"message":"Missing API key in request"}' }
  - request:
      url: http://shop.example.com/api/cart?x=1
      headers: { apikey: ios-key, origin: https://m.example.com }
    expect:
      status: 200
      backend: shop/api
      headers:
        x-frame-options: DENY
        access-control-allow-origin: https://m.example.com
        x-ratelimit-remaining: "2"
      upstream: { path: /v1/cart?x=1 }
  - request: { url: http://shop.example.com/api/cart, headers: { apikey: ios-key, cookie: beta=1 } }
    expect:
      status: 200
      backend: shop/api-next
      headers: { x-frame-options: DENY, access-control-allow-origin: null, x-ratelimit-remaining: "2" }
      upstream: { path: /v1/cart }
  - request: { url: http://shop.example.com/api/cart, method: OPTIONS, headers: { origin: https://m.example.com } }
    expect:
      status: 200
      backend: null
      headers:
        x-frame-options: DENY
        access-control-allow-origin: https://m.example.com
        x-ratelimit-remaining: null
  - request: { url: http://other.example.com/ }
    expect:
      status: 404
      backend: null
      headers: { x-frame-options: DENY, access-control-allow-origin: null, x-ratelimit-remaining: null }
