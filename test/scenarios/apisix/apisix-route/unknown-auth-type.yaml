name: an unknown authentication type means Basic
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http:
        - name: all
          match: { paths: ['/*'] }
          backends: [{ serviceName: web, servicePort: 80 }]
          authentication: { enable: true, type: key-auth }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { basicAuth: { value: { username: ann, password: pw } } } }
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/' }
    expect: { status: 401 }
  - request: { url: 'http://shop.example.com/', headers: { authorization: Basic YW5uOnB3 } }
    expect: { status: 200 }
