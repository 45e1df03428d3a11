gateway: apisix
external: [Service/web]
faulty:
  - &ingress-class
    apiVersion: networking.k8s.io/v1
    kind: IngressClass
    metadata: { name: apisix }
    spec:
      controller: apisix.apache.org/apisix-ingress-controller
      parameters: { apiGroup: apisix.apache.org, kind: GatewayProxy, name: config }
  - &apisix-route
    apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http: [{ name: all, match: { paths: ['/*'] }, backends: [{ serviceName: web, servicePort: 80 }] }]
  - apiVersion: apisix.apache.org/v1alpha1
    kind: GatewayProxy
    metadata: { name: config }
    spec:
      provider:
        type: ControlPlane
        controlPlane: { endpoints: ['${ADMIN_URL}'], auth: { type: AdminKey, adminKey: { value: test-only } } }
fixed:
  - *ingress-class
  - *apisix-route
  - apiVersion: apisix.apache.org/v1alpha1
    kind: GatewayProxy
    metadata: { name: config }
    spec:
      provider:
        type: ControlPlane
        controlPlane:
          endpoints: ['http://admin.example.com:9180']
          auth: { type: AdminKey, adminKey: { value: test-only } }
