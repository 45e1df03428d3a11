name: a type with a parameter gets no charset, nor does a 301 or 302, and a 204 has no type
source: { basis: source-read, ref: nginx ngx_http_charset_filter_module.c }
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
      - { headers: { content-type: text/plain; format=flowed } }
      - { status: 302, headers: { content-type: text/html } }
      - { status: 307, headers: { content-type: text/html } }
      - { status: 204, headers: { content-type: text/html } }
steps:
  - request: { url: http://api.example.com/ }
    expect: { headers: { content-type: text/plain; format=flowed } }
  - request: { url: http://api.example.com/ }
    expect: { headers: { content-type: text/html } }
  - request: { url: http://api.example.com/ }
    expect: { headers: { content-type: text/html; charset=utf-8 } }
  - request: { url: http://api.example.com/ }
    expect: { headers: { content-type: null } }
