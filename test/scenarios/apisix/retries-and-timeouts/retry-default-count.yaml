name: by default every pod is tried once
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
backends:
  default/web:
    pods: [ { name: web-0, refuse: true }, { name: web-1, refuse: true }, { name: web-2, refuse: true } ]
steps:
  - request: { url: http://api.example.com/ }
    expect:
      status: 502
      backend: default/web
      attempts: 3
      headers: { x-apisix-upstream-status: "502, 502, 502" }
  - request: { url: http://api.example.com/ }
    expect:
      status: 502
      backend: default/web
      attempts: 3
      headers: { x-apisix-upstream-status: "502, 502, 502" }
