name: a base64 body and the flat header form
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
            - name: response-rewrite
              config:
                body: bWFpbnRlbmFuY2U=
                body_base64: true
                status_code: 503
                headers: { Retry-After: 120, X-App: "" }
backends: { default/web: { responses: [ { headers: { x-app: "1" }, body: real } ] } }
steps:
  - request: { url: http://api.example.com/ }
    expect:
      status: 503
      backend: default/web
      headers: { retry-after: "120", x-app: null, x-apisix-upstream-status: null }
      body: maintenance
