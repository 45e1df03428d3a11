name: an unknown authentication type means basic-auth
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
          match: { paths: [ /typo ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          authentication: { enable: true, type: key-auth }
        - name: web-2
          match: { paths: [ /off ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          authentication: { enable: false, type: keyAuth }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: ann-key } } } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: bob }
    spec: { ingressClassName: apisix, authParameter: { basicAuth: { value: { username: bob, password: pw } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/typo, headers: { apikey: ann-key } }
    expect: { status: 401, backend: null, body: { contains: '{"message":"Missing authorization in request"}' } }
  - request: { url: http://api.example.com/typo, headers: { authorization: Basic Ym9iOnB3 } }
    expect: { status: 200, backend: default/web, upstream: { headers: { x-consumer-username: default_bob } } }
  - request: { url: http://api.example.com/off }
    expect: { status: 200, backend: default/web, upstream: { headers: { x-consumer-username: null } } }
