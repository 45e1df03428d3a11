name: a second Authorization header gets 400, and CONNECT 405
source: { basis: source-read, ref: nginx ngx_http_request.c }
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
  default/web: {}
steps:
  - request: { url: http://api.example.com/, headers: { authorization: [ Bearer a, Bearer b ] } }
    expect: { status: 400, backend: null }
  - request: { url: http://api.example.com/, headers: { accept: [ text/html, text/plain ] } }
    expect: { status: 200 }
  - request: { method: CONNECT, url: http://api.example.com/ }
    expect: { status: 405, backend: null }
