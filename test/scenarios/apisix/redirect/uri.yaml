name: a redirect drops the query unless asked to keep it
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
          match: { paths: [ /a ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: redirect, config: { uri: /new } } ]
        - name: web-2
          match: { paths: [ /b ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - name: redirect
              config: { uri: https://other.test/new?src=gw, ret_code: 301, append_query_string: true }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/a?x=1 }
    expect: { status: 302, backend: null, headers: { location: /new } }
  - request: { url: http://api.example.com/a, method: POST }
    expect: { status: 302, backend: null, headers: { location: /new } }
  - request: { url: http://api.example.com/b?x=1 }
    expect: { status: 301, backend: null, headers: { location: https://other.test/new?src=gw&x=1 } }
  - request: { url: http://api.example.com/b }
    expect: { status: 301, backend: null, headers: { location: https://other.test/new?src=gw } }
