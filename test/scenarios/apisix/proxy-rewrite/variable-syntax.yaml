name: a dot continues a variable name; braces and defaults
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
          match: { paths: [ /dot ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: proxy-rewrite, config: { uri: /files/$arg_name.json } } ]
        - name: web-2
          match: { paths: [ /brace ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: proxy-rewrite, config: { uri: "/files/${arg_name}.json" } } ]
        - name: web-3
          match: { paths: [ /default ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: proxy-rewrite, config: { uri: "/lang/${arg_lang ?? en}" } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/dot?name=a }
    expect: { status: 200, backend: default/web, upstream: { path: /files/?name=a } }
  - request: { url: http://api.example.com/brace?name=a }
    expect: { status: 200, backend: default/web, upstream: { path: /files/a.json?name=a } }
  - request: { url: http://api.example.com/default }
    expect: { status: 200, backend: default/web, upstream: { path: /lang/en } }
  - request: { url: http://api.example.com/default?lang=fr }
    expect: { status: 200, backend: default/web, upstream: { path: /lang/fr?lang=fr } }
