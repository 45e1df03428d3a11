name: each GatewayProxy has routes and global plugins of its own
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v1alpha1
    kind: GatewayProxy
    metadata: { name: config }
    spec:
      provider:
        type: ControlPlane
        controlPlane:
          endpoints: ['http://admin.example.com:9180']
          auth: { type: AdminKey, adminKey: { value: test-only } }
  - apiVersion: networking.k8s.io/v1
    kind: IngressClass
    metadata: { name: apisix }
    spec:
      controller: apisix.apache.org/apisix-ingress-controller
      parameters: { apiGroup: apisix.apache.org, kind: GatewayProxy, name: config }
  - apiVersion: apisix.apache.org/v1alpha1
    kind: GatewayProxy
    metadata: { name: guarded }
    spec:
      provider:
        type: ControlPlane
        controlPlane:
          endpoints: ['http://admin.example.com:9180']
          auth: { type: AdminKey, adminKey: { value: test-only } }
      plugins: [{ name: key-auth, enabled: true }]
  - apiVersion: networking.k8s.io/v1
    kind: IngressClass
    metadata: { name: internal }
    spec:
      controller: apisix.apache.org/apisix-ingress-controller
      parameters: { apiGroup: apisix.apache.org, kind: GatewayProxy, name: guarded }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http: [{ name: all, match: { paths: ['/*'] }, backends: [{ serviceName: web, servicePort: 80 }] }]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: admin }
    spec:
      ingressClassName: internal
      http: [{ name: all, match: { paths: ['/*'] }, backends: [{ serviceName: web, servicePort: 80 }] }]
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/', via: apisix }
    expect: { status: 200 }
  - request: { url: 'http://shop.example.com/', via: internal }
    expect: { status: 401 }
  - request: { url: 'http://shop.example.com/', via: default/guarded }
    expect: { status: 401 }
