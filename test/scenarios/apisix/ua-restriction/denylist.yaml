name: a denylist also refuses a request with no User-Agent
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
          match: { paths: [ /* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: ua-restriction, config: { denylist: [ bot, ^curl/ ] } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/, headers: { user-agent: Mozilla/5.0 } }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/, headers: { user-agent: my-robot/1 } }
    expect: { status: 403, backend: null, body: { contains: '{"message":"Not allowed"}' } }
  - request: { url: http://api.example.com/, headers: { user-agent: BOT } }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/, headers: { user-agent: curl/8.0 } }
    expect: { status: 403, backend: null, body: { contains: '{"message":"Not allowed"}' } }
  - request: { url: http://api.example.com/, headers: { user-agent: libcurl/8.0 } }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/ }
    expect: { status: 403, backend: null, body: { contains: '{"message":"Not allowed"}' } }
