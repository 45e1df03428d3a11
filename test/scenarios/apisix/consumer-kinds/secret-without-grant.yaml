name: a Secret with no grant loses that credential and the later ones from Secrets
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
secrets: { default/before: { key: before }, vault/far: { key: far }, default/after: { key: after } }
manifests:
  - '../_wiring.yaml'
  - '../_edge.yaml'
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http:
        - name: all
          match: { paths: ['/*'] }
          backends: [{ serviceName: web, servicePort: 80 }]
          plugins: [{ name: key-auth }]
  - apiVersion: apisix.apache.org/v1alpha1
    kind: Consumer
    metadata: { name: ann }
    spec:
      gatewayRef: { name: edge }
      credentials:
        - { type: key-auth, name: absent, secretRef: { name: absent } }
        - { type: key-auth, name: before, secretRef: { name: before } }
        - { type: key-auth, name: far, secretRef: { name: far, namespace: vault } }
        - { type: key-auth, name: after, secretRef: { name: after } }
        - { type: key-auth, name: inline, config: { key: inline } }
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/', headers: { apikey: before } }
    expect: { status: 200 }
  - request: { url: 'http://shop.example.com/', headers: { apikey: far } }
    expect: { status: 401 }
  - request: { url: 'http://shop.example.com/', headers: { apikey: after } }
    expect: { status: 401 }
  - request: { url: 'http://shop.example.com/', headers: { apikey: inline } }
    expect: { status: 200 }
