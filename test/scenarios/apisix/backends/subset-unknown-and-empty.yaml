name: an unknown subset means all pods; a subset with no pods means 503
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: typo }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: [ /typo ] }
          backends: [ { serviceName: web, servicePort: 80, subset: v9 } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: empty }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: [ /empty ] }
          backends: [ { serviceName: web, servicePort: 80, subset: v3 } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: both }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: [ /both ] }
          backends: [ { serviceName: web, servicePort: 80, subset: v1-b } ]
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
  - request: { url: http://api.example.com/typo }
    repeat: 6
    expect: { status: 200, backend: default/web, distinctPods: 3 }
  - request: { url: http://api.example.com/empty }
    expect: { status: 503, backend: null }
  - request: { url: http://api.example.com/both }
    repeat: 3
    expect: { status: 200, backend: default/web, pod: web-v1-b }
