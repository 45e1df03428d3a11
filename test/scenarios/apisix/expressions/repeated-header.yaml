name: a repeated header is compared as one joined value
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
            paths: [ /first ]
            exprs: [ { subject: { scope: Header, name: x-tag }, op: Equal, value: a } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
        - name: match-2
          match:
            paths: [ /joined ]
            exprs: [ { subject: { scope: Header, name: x-tag }, op: Equal, value: "a, b" } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
        - name: match-3
          match:
            paths: [ /regex ]
            exprs: [ { subject: { scope: Header, name: x-tag }, op: RegexMatch, value: b$ } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
backends: { default/match: {} }
steps:
  - request: { url: http://api.example.com/first, headers: { x-tag: [ a, b ] } }
    expect: { status: 404, backend: null }
  - request: { url: http://api.example.com/joined, headers: { x-tag: [ a, b ] } }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/regex, headers: { x-tag: [ a, b ] } }
    expect: { status: 200, backend: default/match }
