name: origins in the metadata are allowed, and the default * no longer applies
source: { basis: source-read, ref: apache/apisix 3.18.0 apisix/plugins/cors.lua }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v1alpha1
    kind: GatewayProxy
    metadata: { name: apisix }
    spec:
      provider:
        type: ControlPlane
        controlPlane:
          endpoints: [ http://admin.example.com:9180 ]
          auth: { type: AdminKey, adminKey: { value: example } }
      pluginMetadata: { cors: { allow_origins: { partners: "https://a.example,https://b.example" } } }
  - apiVersion: networking.k8s.io/v1
    kind: IngressClass
    metadata: { name: apisix }
    spec:
      controller: apisix.apache.org/apisix-ingress-controller
      parameters:
        apiGroup: apisix.apache.org
        kind: GatewayProxy
        name: apisix
        namespace: default
        scope: Namespace
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: [ /* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: cors, config: { allow_origins_by_metadata: [ partners ] } } ]
backends: { default/web: {} }
steps:
  - request: { headers: { origin: https://b.example }, url: http://api.example.com/ }
    expect: { headers: { access-control-allow-origin: https://b.example } }
  - request: { headers: { origin: https://c.example }, url: http://api.example.com/ }
    expect: { headers: { access-control-allow-origin: null } }
