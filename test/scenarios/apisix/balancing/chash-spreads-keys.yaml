name: different keys spread over the pods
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
    spec: { ingressClassName: apisix, loadbalancer: { type: chash, hashOn: vars_combinations, key: $request_id } }
backends: { default/web: { pods: [ { name: web-0 }, { name: web-1 }, { name: web-2 } ] } }
steps:
  - request: { url: http://api.example.com/ }
    repeat: 80
    expect: { status: 200, backend: default/web, distinctPods: 3 }
