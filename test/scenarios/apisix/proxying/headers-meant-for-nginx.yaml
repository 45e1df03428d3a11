name: a backend's X-Accel headers do not reach the client, and plugins can still read them
source: { basis: source-read, ref: nginx ngx_http_proxy_module.c }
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
            - name: response-rewrite
              config: { headers: { x-was: $upstream_http_x_accel_buffering } }
backends:
  default/web:
    responses: [ { headers: { x-accel-buffering: "no", keep-alive: timeout=5 } } ]
steps:
  - request: { url: http://api.example.com/ }
    expect: { headers: { x-accel-buffering: null, keep-alive: null, x-was: "no" } }
