name: an external node gets the client's Host unless passHost is node
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: by-node
          match: { paths: [ /node ] }
          upstreams: [ { name: by-node } ]
        - name: by-pass
          match: { paths: [ /pass ] }
          upstreams: [ { name: by-pass } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixUpstream
    metadata: { name: by-node }
    spec:
      ingressClassName: apisix
      passHost: node
      externalNodes: [ { type: Domain, name: partner.example.net, port: 19555 } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixUpstream
    metadata: { name: by-pass }
    spec: { ingressClassName: apisix, externalNodes: [ { type: Domain, name: partner.example.net, port: 19555 } ] }
steps:
  - request: { url: http://api.example.com/node }
    expect: { status: 200, backend: partner.example.net, upstream: { host: partner.example.net:19555 } }
  - request: { url: http://api.example.com/pass }
    expect: { status: 200, backend: partner.example.net, upstream: { host: api.example.com } }
