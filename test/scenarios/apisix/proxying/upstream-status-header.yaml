name: X-APISIX-Upstream-Status appears only for 5xx from the upstream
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
backends:
  default/web:
    responses:
      - { status: 200 }
      - { status: 404, body: gone }
      - { status: 500, body: boom }
      - { status: 503, body: busy }
steps:
  - request: { url: http://api.example.com/ }
    expect:
      status: 200
      backend: default/web
      attempts: 1
      headers: { x-apisix-upstream-status: null }
      body: ""
  - request: { url: http://api.example.com/ }
    expect:
      status: 404
      backend: default/web
      attempts: 1
      headers: { x-apisix-upstream-status: null }
      body: gone
  - request: { url: http://api.example.com/ }
    expect:
      status: 500
      backend: default/web
      attempts: 1
      headers: { x-apisix-upstream-status: "500" }
      body: boom
  - request: { url: http://api.example.com/ }
    expect:
      status: 503
      backend: default/web
      attempts: 1
      headers: { x-apisix-upstream-status: "503" }
      body: busy
