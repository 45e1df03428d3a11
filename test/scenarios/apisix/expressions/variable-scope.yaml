name: the Variable scope reads request variables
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
            paths: [ /method ]
            exprs: [ { subject: { scope: Variable, name: request_method }, op: In, set: [ PUT, PATCH ] } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
        - name: match-2
          match:
            paths: [ /host ]
            exprs: [ { subject: { scope: Variable, name: host }, op: Equal, value: api.example.com } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
        - name: match-3
          match:
            paths: [ /addr ]
            exprs: [ { subject: { scope: Variable, name: remote_addr }, op: RegexMatch, value: ^10\. } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
        - name: match-4
          match:
            paths: [ /args ]
            exprs: [ { subject: { scope: Variable, name: args }, op: Equal, value: a=%41 } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
        - name: match-5
          match:
            paths: [ /scheme ]
            exprs: [ { subject: { scope: Variable, name: scheme }, op: Equal, value: http } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
backends: { default/match: {} }
steps:
  - request: { url: http://api.example.com/method, method: PATCH }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/method }
    expect: { status: 404, backend: null }
  - request: { url: http://api.example.com/host, headers: { host: API.example.com:81 } }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/addr, clientIp: 10.4.5.6 }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/addr, clientIp: 110.4.5.6 }
    expect: { status: 404, backend: null }
  - request: { url: http://api.example.com/args?a=%41 }
    expect: { status: 200, backend: default/match }
  - request: { url: http://api.example.com/args?a=A }
    expect: { status: 404, backend: null }
  - request: { url: http://api.example.com/scheme }
    expect: { status: 200, backend: default/match }
