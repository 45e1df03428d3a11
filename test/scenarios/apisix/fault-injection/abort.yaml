name: abort with a body, headers and variables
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
          plugins:
            - name: fault-injection
              config:
                abort:
                  http_status: 503
                  body: no $uri for $arg_u
                  headers: { Retry-After: 30, X-From: $remote_addr }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/x?u=ann, clientIp: 10.0.0.3 }
    expect:
      status: 503
      backend: null
      attempts: 0
      headers: { retry-after: "30", x-from: 10.0.0.3 }
      body: no /x for ann
