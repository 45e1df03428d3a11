name: subsets select pods by label
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: one }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: [ /v1 ] }
          backends: [ { serviceName: web, servicePort: 80, subset: v1 } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: two }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: [ /v2 ] }
          backends: [ { serviceName: web, servicePort: 80, subset: v2 } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: all }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: [ /all ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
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
    repeat: 6
    expect: { status: 200, backend: default/web, distinctPods: 2 }
  - request: { url: http://api.example.com/v2 }
    repeat: 4
    expect: { status: 200, backend: default/web, pod: web-v2-a }
  - request: { url: http://api.example.com/all }
    repeat: 6
    expect: { status: 200, backend: default/web, distinctPods: 3 }
