name: the disk cache obeys the backend's Cache-Control and Set-Cookie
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
      - { body: long, headers: { cache-control: max-age=600 } }
      - { body: p1, headers: { cache-control: private } }
      - { body: p2, headers: { cache-control: private } }
      - { body: c1, headers: { set-cookie: a=1 } }
      - { body: c2, headers: { set-cookie: a=2 } }
steps:
  - request: { url: http://api.example.com/long }
    expect: { status: 200, backend: default/web, headers: { apisix-cache-status: MISS }, body: long }
  - request: { url: http://api.example.com/private }
    expect: { status: 200, backend: default/web, headers: { apisix-cache-status: MISS }, body: p1 }
  - request: { url: http://api.example.com/private }
    expect: { status: 200, backend: default/web, headers: { apisix-cache-status: MISS }, body: p2 }
  - request: { url: http://api.example.com/cookie }
    expect: { status: 200, backend: default/web, headers: { apisix-cache-status: MISS }, body: c1 }
  - request: { url: http://api.example.com/cookie }
    expect: { status: 200, backend: default/web, headers: { apisix-cache-status: MISS }, body: c2 }
  - { advanceMs: 60000 }
  - request: { url: http://api.example.com/long }
    expect: { status: 200, backend: null, headers: { apisix-cache-status: HIT }, body: long }
