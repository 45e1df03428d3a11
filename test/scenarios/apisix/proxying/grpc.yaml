name: a gRPC backend gets its content type, and no address of the client
source: { basis: source-read, ref: apache/apisix 3.18.0 apisix/cli/ngx_tpl.lua }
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
  - apiVersion: apisix.apache.org/v2
    kind: ApisixUpstream
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      scheme: grpc
backends:
  default/web: {}
steps:
  - request: { method: POST, url: http://api.example.com/shop.Cart/List }
    expect:
      upstream:
        headers: { content-type: application/grpc, te: trailers, x-real-ip: null, x-forwarded-for: null }
