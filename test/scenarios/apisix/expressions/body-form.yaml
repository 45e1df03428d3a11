name: the Body scope reads form fields
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: match
          match:
            paths: [ /* ]
            exprs: [ { subject: { scope: Body, name: action }, op: In, set: [ buy now, sell ] } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
          priority: 1
        - name: other
          match: { paths: [ /* ] }
          backends: [ { serviceName: other, servicePort: 80 } ]
backends: { default/match: {}, default/other: {} }
steps:
  - request:
      url: http://api.example.com/
      method: POST
      headers: { content-type: application/x-www-form-urlencoded }
      body: action=buy+now&n=1
    expect: { status: 200, backend: default/match }
  - request:
      url: http://api.example.com/
      method: POST
      headers: { content-type: application/x-www-form-urlencoded }
      body: action=hold
    expect: { status: 200, backend: default/other }
  - request:
      url: http://api.example.com/
      method: POST
      headers: { content-type: application/json }
      body: '{"action":"sell"}'
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/?action=sell }
    expect: { status: 200, backend: default/other }
