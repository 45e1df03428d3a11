name: by default a refused connection is retried on the other pods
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
  default/web: { pods: [ { name: web-0, refuse: true }, { name: web-1 }, { name: web-2, refuse: true } ] }
steps:
  - request: { url: http://api.example.com/ }
    repeat: 6
    expect: { status: 200, backend: default/web, pod: web-1 }
  - request: { url: http://api.example.com/, method: POST, body: x }
    repeat: 6
    expect: { status: 200, backend: default/web, pod: web-1 }
