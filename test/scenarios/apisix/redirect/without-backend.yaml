name: a rule with a plugin and no backend
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: old
          match: { paths: [ /old ] }
          plugins: [ { name: redirect, config: { uri: "/search?q=$arg_term&n=${arg_none}", ret_code: 307 } } ]
        - name: part
          match: { paths: [ /part/* ] }
          plugins: [ { name: redirect, config: { regex_uri: [ ^/part/go$, /gone ] } } ]
steps:
  - request: { url: http://api.example.com/old?term=shoes }
    expect: { status: 307, backend: null, headers: { location: /search?q=shoes&n= } }
  - request: { url: http://api.example.com/part/go }
    expect: { status: 302, backend: null, headers: { location: /gone } }
  - request: { url: http://api.example.com/part/stay }
    expect: { status: 503, backend: null, headers: { location: null } }
