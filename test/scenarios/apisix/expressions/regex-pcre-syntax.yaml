name: regular expressions use PCRE syntax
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
            paths: [ /flag ]
            exprs: [ { subject: { scope: Query, name: v }, op: RegexMatch, value: (?i)^beta$ } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
        - name: match-2
          match:
            paths: [ /posix ]
            exprs: [ { subject: { scope: Query, name: v }, op: RegexMatch, value: "^[[:digit:]]+$" } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
        - name: match-3
          match:
            paths: [ /look ]
            exprs: [ { subject: { scope: Query, name: v }, op: RegexMatch, value: ^(?!test-).+ } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
        - name: match-4
          match:
            paths: [ /anchor ]
            exprs: [ { subject: { scope: Query, name: v }, op: RegexMatch, value: \Aab\z } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
backends: { default/match: {} }
steps:
  - request: { url: http://api.example.com/flag?v=BETA }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/flag?v=betas }
    expect: { status: 404, backend: null }
  - request: { url: http://api.example.com/posix?v=123 }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/posix?v=12a }
    expect: { status: 404, backend: null }
  - request: { url: http://api.example.com/look?v=prod-1 }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/look?v=test-1 }
    expect: { status: 404, backend: null }
  - request: { url: http://api.example.com/anchor?v=ab }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/anchor?v=Aabz }
    expect: { status: 404, backend: null }
