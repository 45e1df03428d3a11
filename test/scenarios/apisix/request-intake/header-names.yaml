name: a header with an unusual name is dropped, and one with a broken name is refused
source: { basis: source-read, ref: nginx/nginx 1.29.2 src/http/ngx_http_parse.c }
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
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/, headers: { x.tenant: a, x+zone: [ b, c ], x_team: d } }
    expect: { status: 200, upstream: { headers: { x.tenant: null, x+zone: null, x_team: d } } }
  - request: { url: http://api.example.com/, headers: { x tenant: a } }
    expect: { status: 400, backend: null }
