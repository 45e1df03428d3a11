name: 'the default class takes objects with no class, but not those with an unknown one'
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
    metadata: { name: public, annotations: { ingressclass.kubernetes.io/is-default-class: 'true' } }
    spec:
      controller: apisix.apache.org/apisix-ingress-controller
      parameters: { apiGroup: apisix.apache.org, kind: GatewayProxy, name: config }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: unnamed }
    spec: { http: [{ name: all, match: { paths: [/a] }, backends: [{ serviceName: web, servicePort: 80 }] }] }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: named }
    spec:
      ingressClassName: apisix
      http: [{ name: all, match: { paths: [/b] }, backends: [{ serviceName: web, servicePort: 80 }] }]
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/a' }
    expect: { status: 200 }
  - request: { url: 'http://shop.example.com/b' }
    expect: { status: 404 }
