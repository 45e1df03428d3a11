name: adding to a header of which NGINX keeps one line replaces it
source: { basis: source-read, ref: openresty/lua-nginx-module }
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
            - name: proxy-rewrite
              config: { headers: { add: { User-Agent: gateway, X-Tag: b, X-Line: $request } } }
            - name: response-rewrite
              config: { headers: { add: [ "Content-Type: application/json", "X-Tag: b" ] } }
backends:
  default/web:
    responses: [ { headers: { content-type: text/html, x-tag: a } } ]
steps:
  - request: { url: "http://api.example.com/a%20b?q", headers: { user-agent: curl, x-tag: a } }
    expect:
      upstream: { headers: { user-agent: gateway, x-tag: "a,b", x-line: "GET /a%20b?q HTTP/1.1" } }
      headers: { content-type: application/json, x-tag: "a,b" }
