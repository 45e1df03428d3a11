name: the backend is still called when status and body are replaced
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
          plugins: [ { name: response-rewrite, config: { status_code: 418, body: from $uri } } ]
backends:
  default/web:
    responses:
      - headers:
          etag: '"1"'
          last-modified: Mon, 01 Jan 2029 00:00:00 GMT
          content-type: application/json
          x-app: "1"
        body: "{}"
steps:
  - request: { url: http://api.example.com/a }
    expect:
      status: 418
      backend: default/web
      headers: { etag: null, last-modified: null, content-type: application/json, x-app: "1" }
      body: from $uri
