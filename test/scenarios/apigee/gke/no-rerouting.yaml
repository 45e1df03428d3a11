name: a header set by Apigee does not change the route
source: { basis: docs, ref: https://docs.cloud.google.com/service-extensions/docs/callouts-overview }
gateway: apigee
manifests:
  - ../_shared/binding.yaml
  - ../_shared/extension.yaml
  - ../_shared/rule-javascript.yaml
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: public, namespace: default }
    spec:
      gatewayClassName: gke-l7-global-external-managed
      listeners: [ { name: http, protocol: HTTP, port: 80, allowedRoutes: { namespaces: { from: All } } } ]
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: orders, namespace: shop }
    spec:
      parentRefs: [ { name: public, namespace: default } ]
      hostnames: [ api.example.com ]
      rules:
        - matches: [ { headers: [ { name: x-canary, value: 'yes' } ] } ]
          backendRefs: [ { name: orders-next, port: 80 } ]
        - { backendRefs: [ { name: orders, port: 80 } ] }
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: canary, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-canary', 'yes');
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: apim }
      templates:
        - mode: REQUEST
          flows:
            - name: preflow
              policies: [ { group: apim.googleapis.com, kind: Javascript, name: canary, namespace: apim } ]
backends: { shop/orders: {}, shop/orders-next: {} }
steps:
  - request: { url: http://api.example.com/orders }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-canary: 'yes' } } }
  - request: { url: http://api.example.com/orders, headers: { x-canary: 'yes' } }
    expect: { status: 200, backend: shop/orders-next }
