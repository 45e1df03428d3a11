name: a denylist is inverted for a repeated User-Agent
source: { basis: source-read, ref: apache/apisix 3.18.0 apisix/plugins/ua-restriction.lua }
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
          plugins: [ { name: ua-restriction, config: { denylist: [ bot ] } } ]
backends: { default/web: {} }
steps:
  - request: { headers: { user-agent: [ curl, bot ] }, url: http://api.example.com/ }
    expect: { status: 403 }
  - request: { headers: { user-agent: [ bot, bot ] }, url: http://api.example.com/ }
    expect: { status: 200 }
