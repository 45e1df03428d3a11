name: a blacklist also refuses what is no URL
source: { basis: source-read, ref: apache/apisix 3.18.0 apisix/plugins/referer-restriction.lua }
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
          plugins: [ { name: referer-restriction, config: { blacklist: [ "*.bad.example" ] } } ]
backends: { default/web: {} }
steps:
  - request: { headers: { referer: //a.bad.example:8080/x }, url: http://api.example.com/ }
    expect: { status: 403 }
  - request: { headers: { referer: //good.example }, url: http://api.example.com/ }
    expect: { status: 200 }
  - request: { headers: { referer: good.example }, url: http://api.example.com/ }
    expect: { status: 403 }
