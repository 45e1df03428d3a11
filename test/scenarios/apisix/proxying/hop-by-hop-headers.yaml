name: which request headers reach the backend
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
backends: { default/web: {} }
steps:
  - request:
      url: http://api.example.com/
      headers:
        x-real-ip: 10.0.0.1
        x_under: kept
        keep-alive: timeout=5
        te: trailers
        proxy-authorization: Basic eDp5
        x-multi: [ "1", "2" ]
        x-consumer-username: mallory
      clientIp: 127.0.0.8
    expect:
      status: 200
      backend: default/web
      upstream:
        headers:
          x-real-ip: 127.0.0.8
          x_under: kept
          keep-alive: null
          te: null
          proxy-authorization: Basic eDp5
          x-multi: 1,2
          x-consumer-username: mallory
