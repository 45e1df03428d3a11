name: the disk cache follows Expires, and fetches with GET for a HEAD
source: { basis: source-read, ref: "NGINX, ngx_http_upstream.c" }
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
      - { body: v1, headers: { expires: "Tue, 01 Jan 2030 00:01:00 GMT" } }
      - { body: v2, headers: { expires: "Tue, 01 Jan 2030 00:01:00 GMT" } }
      - { body: v3, headers: { expires: "Tue, 01 Jan 2030 00:01:00 GMT" } }
      - { body: v4, headers: { expires: "Tue, 01 Jan 2030 00:01:00 GMT" } }
steps:
  - request: { method: HEAD, url: http://api.example.com/ }
    expect: { body: "", upstream: { method: GET } }
  - { advanceMs: 30000 }
  - request: { url: http://api.example.com/ }
    expect: { headers: { apisix-cache-status: HIT }, body: v1 }
  - { advanceMs: 35000 }
  - request: { url: http://api.example.com/ }
    expect: { headers: { apisix-cache-status: EXPIRED }, body: v2 }
