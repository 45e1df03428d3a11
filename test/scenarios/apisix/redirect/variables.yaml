name: variables in the target; the path arrives decoded unless encode_uri is set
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
          match: { paths: [ /plain/* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: redirect, config: { uri: https://$host/v2$request_uri } } ]
        - name: web-2
          match: { paths: [ /enc/* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: redirect, config: { uri: https://$host/v2$request_uri, encode_uri: true } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/plain/a?x=%20 }
    expect: { status: 302, backend: null, headers: { location: https://api.example.com/v2/plain/a?x=%20 } }
  - request: { url: http://api.example.com/plain/a%20b//c }
    expect: { status: 302, backend: null, headers: { location: https://api.example.com/v2/plain/a b/c } }
  - request: { url: http://api.example.com/enc/a%20b?x=%20 }
    expect: { status: 302, backend: null, headers: { location: https://api.example.com/v2/enc/a%20b?x=%20 } }
  - request: { url: http://api.example.com/plain/a, headers: { host: API.example.com:8080 } }
    expect: { status: 302, backend: null, headers: { location: https://api.example.com/v2/plain/a } }
