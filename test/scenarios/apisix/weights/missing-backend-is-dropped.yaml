name: a weighted backend whose Service is missing loses its share
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: missing
          match: { paths: [ /* ] }
          backends:
            - { serviceName: missing, servicePort: 80, weight: 50 }
            - { serviceName: blue, servicePort: 80, weight: 30 }
            - { serviceName: green, servicePort: 80, weight: 10 }
  - apiVersion: v1
    kind: Service
    metadata: { name: blue }
    spec: { ports: [ { name: http, port: 80 } ] }
  - apiVersion: v1
    kind: Service
    metadata: { name: green }
    spec: { ports: [ { name: http, port: 80 } ] }
steps:
  - request: { url: http://api.example.com/ }
    repeat: 200
    expect: { status: 200, split: { default/blue: 0.75, default/green: 0.25 } }
