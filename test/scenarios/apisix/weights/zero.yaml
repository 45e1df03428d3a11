name: a backend of weight zero gets nothing, even the first
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: blue
          match: { paths: [ /a ] }
          backends:
            - { serviceName: blue, servicePort: 80, weight: 0 }
            - { serviceName: green, servicePort: 80, weight: 5 }
        - name: blue-2
          match: { paths: [ /b ] }
          backends:
            - { serviceName: blue, servicePort: 80, weight: 5 }
            - { serviceName: green, servicePort: 80, weight: 0 }
backends: { default/blue: {}, default/green: {} }
steps:
  - request: { url: http://api.example.com/a }
    repeat: 20
    expect: { status: 200, backend: default/green }
  - request: { url: http://api.example.com/b }
    repeat: 20
    expect: { status: 200, backend: default/blue }
