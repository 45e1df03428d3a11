name: an ApisixConsumer uses only its first method
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http:
        - name: key
          match: { paths: [/key] }
          backends: [{ serviceName: web, servicePort: 80 }]
          plugins: [{ name: key-auth }]
        - name: basic
          match: { paths: [/basic] }
          backends: [{ serviceName: web, servicePort: 80 }]
          plugins: [{ name: basic-auth }]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec:
      ingressClassName: apisix
      authParameter: { basicAuth: { value: { username: ann, password: pw } }, keyAuth: { value: { key: k1 } } }
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/key', headers: { apikey: k1 } }
    expect: { status: 200 }
  - request: { url: 'http://shop.example.com/basic', headers: { authorization: Basic YW5uOnB3 } }
    expect: { status: 401 }
