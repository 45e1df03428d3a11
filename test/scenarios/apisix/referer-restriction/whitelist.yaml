name: a whitelist of referring hosts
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
          plugins: [ { name: referer-restriction, config: { whitelist: [ shop.test, "*.cdn.test" ] } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/, headers: { referer: https://shop.test/page } }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/, headers: { referer: http://shop.test:8080/ } }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/, headers: { referer: https://a.b.cdn.test/ } }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/, headers: { referer: https://cdn.test/ } }
    expect: { status: 403, backend: null, body: { contains: '{"message":"Your referer host is not allowed"}' } }
  - request: { url: http://api.example.com/, headers: { referer: https://SHOP.test/ } }
    expect: { status: 403, backend: null, body: { contains: '{"message":"Your referer host is not allowed"}' } }
  - request: { url: http://api.example.com/, headers: { referer: shop.test } }
    expect: { status: 403, backend: null, body: { contains: '{"message":"Your referer host is not allowed"}' } }
  - request: { url: http://api.example.com/, headers: { referer: https://evil.test/shop.test } }
    expect: { status: 403, backend: null, body: { contains: '{"message":"Your referer host is not allowed"}' } }
  - request: { url: http://api.example.com/ }
    expect: { status: 403, backend: null, body: { contains: '{"message":"Your referer host is not allowed"}' } }
