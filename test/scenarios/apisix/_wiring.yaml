apiVersion: apisix.apache.org/v1alpha1
kind: GatewayProxy
metadata: { name: config }
spec:
  provider:
    type: ControlPlane
    controlPlane:
      endpoints: ['http://admin.example.com:9180']
      auth: { type: AdminKey, adminKey: { value: test-only } }
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: { name: apisix }
spec:
  controller: apisix.apache.org/apisix-ingress-controller
  parameters: { apiGroup: apisix.apache.org, kind: GatewayProxy, name: config }
---
apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata: { name: apisix }
spec: { controllerName: apisix.apache.org/apisix-ingress-controller }
