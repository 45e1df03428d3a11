name: retries 0 turns retrying off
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
    spec: { ingressClassName: apisix, retries: 0 }
backends: { default/web: { pods: [ { name: web-0, refuse: true }, { name: web-1 } ] } }
steps:
  - request: { url: http://api.example.com/ }
    repeat: 10
    expect: { statusCounts: { "200": 5, "502": 5 }, backend: default/web, attempts: 1 }
