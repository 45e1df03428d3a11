name: one Service twice in a rule voids the whole ApisixRoute
source:
  basis: recorded
  ref: Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would
  note: the rejection is the controller's, taken from its source
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: bad }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: [ /split ] }
          backends:
            - { serviceName: web, servicePort: 80, weight: 1, subset: v1 }
            - { serviceName: web, servicePort: 80, weight: 1, subset: v2 }
        - name: other
          match: { paths: [ /innocent ] }
          backends: [ { serviceName: other, servicePort: 80 } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: good }
    spec:
      ingressClassName: apisix
      http:
        - name: other
          match: { paths: [ /good ] }
          backends: [ { serviceName: other, servicePort: 80 } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixUpstream
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      subsets: [ { name: v1, labels: { version: v1 } }, { name: v2, labels: { version: v2 } } ]
  - apiVersion: v1
    kind: Service
    metadata: { name: web }
    spec: { ports: [ { name: http, port: 80 } ] }
  - apiVersion: v1
    kind: Service
    metadata: { name: other }
    spec: { ports: [ { name: http, port: 80 } ] }
steps:
  - request: { url: http://api.example.com/split }
    expect: { status: 404, backend: null }
  - request: { url: http://api.example.com/innocent }
    expect: { status: 404, backend: null }
  - request: { url: http://api.example.com/good }
    expect: { status: 200, backend: default/other }
