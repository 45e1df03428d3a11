name: nothing is served when the Secret lacks the admin key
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
          auth: { type: AdminKey, adminKey: { valueFrom: { secretKeyRef: { name: admin, key: admin-key } } } }
  - apiVersion: v1
    kind: Secret
    metadata: { name: admin }
    stringData: { key: test-only }
  - apiVersion: networking.k8s.io/v1
    kind: IngressClass
    metadata: { name: apisix }
    spec:
      controller: apisix.apache.org/apisix-ingress-controller
      parameters: { apiGroup: apisix.apache.org, kind: GatewayProxy, name: config }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http: [{ name: all, match: { paths: ['/*'] }, backends: [{ serviceName: web, servicePort: 80 }] }]
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/' }
    expect: { status: 404 }
