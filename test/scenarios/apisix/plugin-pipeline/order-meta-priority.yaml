name: _meta.priority reorders plugins of one phase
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
          match: { paths: [ /default ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: key-auth }, { name: redirect, config: { uri: /login } } ]
        - name: web-2
          match: { paths: [ /moved ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - { name: key-auth }
            - { name: redirect, config: { uri: /login, _meta: { priority: 3000 } } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: ann-key } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/default }
    expect:
      status: 401
      backend: null
      headers: { location: null }
      body: { contains: '{"message":"Missing API key in request"}' }
  - request: { url: http://api.example.com/moved }
    expect: { status: 302, backend: null, headers: { location: /login } }
  - request: { url: http://api.example.com/default, headers: { apikey: ann-key } }
    expect: { status: 302, backend: null, headers: { location: /login } }
