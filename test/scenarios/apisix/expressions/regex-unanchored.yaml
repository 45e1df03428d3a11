name: regular expressions are not anchored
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
            paths: [ /cs ]
            exprs: [ { subject: { scope: Header, name: user-agent }, op: RegexMatch, value: Mobile } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
        - name: match-2
          match:
            paths: [ /ci ]
            exprs:
              - { subject: { scope: Header, name: user-agent }, op: RegexMatchCaseInsensitive, value: ^android }
          backends: [ { serviceName: match, servicePort: 80 } ]
backends: { default/match: {} }
steps:
  - request: { url: http://api.example.com/cs, headers: { user-agent: Foo Mobile Safari } }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/cs, headers: { user-agent: foo mobile } }
    expect: { status: 404, backend: null }
  - request: { url: http://api.example.com/cs }
    expect: { status: 404, backend: null }
  - request: { url: http://api.example.com/ci, headers: { user-agent: Android 14 } }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/ci, headers: { user-agent: my android } }
    expect: { status: 404, backend: null }
