name: a password with a colon or a space can never be used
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
          plugins: [ { name: basic-auth } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: colon }
    spec: { ingressClassName: apisix, authParameter: { basicAuth: { value: { username: colon, password: a:b } } } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: space }
    spec: { ingressClassName: apisix, authParameter: { basicAuth: { value: { username: space, password: a b } } } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { basicAuth: { value: { username: ann, password: pw } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/, headers: { authorization: Basic Y29sb246YTpi } }
    expect: { status: 401, backend: null, body: { contains: '{"message":"Invalid user authorization"}' } }
  - request: { url: http://api.example.com/, headers: { authorization: Basic c3BhY2U6YSBi } }
    expect: { status: 401, backend: null, body: { contains: '{"message":"Invalid user authorization"}' } }
  - request: { url: http://api.example.com/, headers: { authorization: Basic YW5uOnB3OmV4dHJh } }
    expect: { status: 200, backend: default/web, upstream: { headers: { x-consumer-username: default_ann } } }
  - request: { url: http://api.example.com/, headers: { authorization: Basic YSBubjpwIHc= } }
    expect: { status: 200, backend: default/web, upstream: { headers: { x-consumer-username: default_ann } } }
