name: with one pod, retries go to that pod again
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
  - apiVersion: apisix.apache.org/v2
    kind: ApisixUpstream
    metadata: { name: web }
    spec: { ingressClassName: apisix, retries: 2 }
backends: { default/web: { responses: [ { reset: true }, { reset: true }, { status: 200 }, { reset: true } ] } }
steps:
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: default/web, attempts: 3, headers: { x-apisix-upstream-status: null } }
  - request: { url: http://api.example.com/ }
    expect:
      status: 502
      backend: default/web
      attempts: 3
      headers: { x-apisix-upstream-status: "502, 502, 502" }
