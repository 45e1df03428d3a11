name: uuidv7 and ksuid start with the time
source: { basis: source-read, ref: apache/apisix 3.18.0 apisix/plugins/request-id.lua }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: uuidv7
          match: { paths: [ /uuidv7 ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: request-id, config: { algorithm: uuidv7 } } ]
        - name: ksuid
          match: { paths: [ /ksuid ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: request-id, config: { algorithm: ksuid } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/uuidv7 }
    expect:
      headers: { x-request-id: { matches: "^01b8dac5-b400-7[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$" } }
  - request: { url: http://api.example.com/ksuid }
    expect: { headers: { x-request-id: { matches: "^4[0-9A-Za-z]{26}$" } } }
