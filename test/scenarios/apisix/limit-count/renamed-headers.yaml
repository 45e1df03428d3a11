name: the metadata renames the quota headers
source: { basis: source-read, ref: apache/apisix 3.18.0 apisix/plugins/limit-count/init.lua }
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
      pluginMetadata: { limit-count: { limit_header: X-Quota } }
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
          plugins: [ { name: limit-count, config: { count: 2, time_window: 60, rejected_code: 429 } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/ }
    expect: { headers: { x-quota: "2", x-ratelimit-limit: null, x-ratelimit-remaining: "1" } }
