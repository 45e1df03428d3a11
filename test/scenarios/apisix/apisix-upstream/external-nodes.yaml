name: 'an external node takes the port of the scheme, and needs its type'
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixUpstream
    metadata: { name: typed }
    spec: { scheme: https, passHost: node, externalNodes: [{ type: Domain, name: origin.example.com }] }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixUpstream
    metadata: { name: untyped }
    spec: { externalNodes: [{ name: alias }] }
  - apiVersion: v1
    kind: Service
    metadata: { name: alias }
    spec: { type: ExternalName, externalName: origin.example.com }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http:
        - { name: typed, match: { paths: [/typed] }, upstreams: [{ name: typed }] }
        - { name: untyped, match: { paths: [/untyped] }, upstreams: [{ name: untyped }] }
backends: {}
steps:
  - request: { url: 'http://shop.example.com/typed' }
    expect: { backend: origin.example.com, port: 443, upstream: { host: origin.example.com } }
  - request: { url: 'http://shop.example.com/untyped' }
    expect: { status: 503 }
