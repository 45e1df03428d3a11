name: counting by consumer_name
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
          plugins:
            - { name: key-auth }
            - name: limit-count
              config:
                count: 1
                time_window: 60
                rejected_code: 429
                key: consumer_name
                rejected_msg: quota used
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: ann-key } } } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: bob }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: bob-key } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/, headers: { apikey: ann-key }, clientIp: 10.0.0.1 }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/, headers: { apikey: ann-key }, clientIp: 10.0.0.2 }
    expect: { status: 429, backend: null, body: { contains: '{"error_msg":"quota used"}' } }
  - request: { url: http://api.example.com/, headers: { apikey: bob-key }, clientIp: 10.0.0.1 }
    expect: { status: 200, backend: default/web }
