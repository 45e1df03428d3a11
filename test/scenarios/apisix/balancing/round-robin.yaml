name: round robin visits every pod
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
backends: { default/web: { pods: [ { name: web-0 }, { name: web-1 }, { name: web-2 } ] } }
steps:
  - request: { url: http://api.example.com/ }
    repeat: 3
    expect: { status: 200, backend: default/web, distinctPods: 3 }
  - request: { url: http://api.example.com/ }
    repeat: 2
    expect: { status: 200, backend: default/web, distinctPods: 2 }
