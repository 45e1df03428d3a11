name: resolveGranularity service with no endpoints gives 502, not 503
source:
  basis: recorded
  ref: Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would
  note: the cluster IP of a Service without endpoints was played by a refusing address
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: empty
          match: { paths: [ /svc ] }
          backends: [ { serviceName: empty, servicePort: 80, resolveGranularity: service } ]
        - name: empty-2
          match: { paths: [ /ep ] }
          backends: [ { serviceName: empty, servicePort: 80 } ]
        - name: web
          match: { paths: [ /ok ] }
          backends: [ { serviceName: web, servicePort: 80, resolveGranularity: service } ]
backends: { default/empty: { down: true }, default/web: {} }
steps:
  - request: { url: http://api.example.com/svc }
    expect: { status: 502 }
  - request: { url: http://api.example.com/ep }
    expect: { status: 503, backend: null }
  - request: { url: http://api.example.com/ok }
    expect: { status: 200, backend: default/web }
