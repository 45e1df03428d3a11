name: listed headers are copied to the backend, and removed when the answer lacks them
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
            - name: forward-auth
              config: { uri: http://auth.default.svc.cluster.local/verify, upstream_headers: [ X-User, X-Role ] }
backends: { default/auth: { responses: [ { headers: { x-user: ann, x-unlisted: "1" } } ] }, default/web: {} }
steps:
  - request: { url: http://api.example.com/, headers: { x-user: forged, x-role: admin, x-other: client } }
    expect:
      status: 200
      backend: default/web
      headers: { x-user: null }
      upstream: { headers: { x-user: ann, x-role: null, x-other: client, x-unlisted: null } }
