name: NGINX refuses a second line of some headers
source: { basis: source-read, ref: nginx/nginx 1.29.2 src/http/ngx_http_request.c }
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
  - request: { url: http://api.example.com/, headers: { if-match: [ a, b ] } }
    expect: { status: 400 }
  - request: { url: http://api.example.com/, headers: { if-none-match: [ a, b ] } }
    expect: { status: 400 }
  - request: { url: http://api.example.com/, headers: { if-modified-since: [ a, b ] } }
    expect: { status: 400 }
  - request: { url: http://api.example.com/, headers: { if-unmodified-since: [ a, b ] } }
    expect: { status: 400 }
  - request: { url: http://api.example.com/, headers: { if-range: [ a, b ] } }
    expect: { status: 400 }
  - request: { url: http://api.example.com/, headers: { content-range: [ a, b ] } }
    expect: { status: 400 }
  - request: { url: http://api.example.com/, headers: { expect: [ a, b ] } }
    expect: { status: 400 }
  - request: { url: http://api.example.com/, headers: { transfer-encoding: [ a, b ] } }
    expect: { status: 400 }
  - request: { url: http://api.example.com/, headers: { accept: [ a, b ] } }
    expect: { status: 200 }
