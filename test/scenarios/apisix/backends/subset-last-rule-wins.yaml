name: within one ApisixRoute the last subset named for a Service applies to every rule
source:
  basis: recorded
  ref: Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would
  note: follows from the controller keeping one endpoint list per Service and object, taken from its source
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: [ /v1 ] }
          backends: [ { serviceName: web, servicePort: 80, subset: v1 } ]
        - name: web-2
          match: { paths: [ /v2 ] }
          backends: [ { serviceName: web, servicePort: 80, subset: v2 } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixUpstream
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      subsets:
        - { name: v1, labels: { version: v1 } }
        - { name: v2, labels: { version: v2 } }
        - { name: v1-b, labels: { version: v1, zone: b } }
        - { name: v3, labels: { version: v3 } }
backends:
  default/web:
    pods:
      - { name: web-v1-a, labels: { version: v1, zone: a } }
      - { name: web-v1-b, labels: { version: v1, zone: b } }
      - { name: web-v2-a, labels: { version: v2, zone: a } }
steps:
  - request: { url: http://api.example.com/v1 }
    repeat: 4
    expect: { status: 200, backend: default/web, pod: web-v2-a }
  - request: { url: http://api.example.com/v2 }
    repeat: 4
    expect: { status: 200, backend: default/web, pod: web-v2-a }
