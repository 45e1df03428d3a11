name: the route's header filters have the last word
source:
  basis: docs
  ref: https://docs.cloud.google.com/service-extensions/docs/lb-extensions-overview
  note: Stated for the global class only.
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
        - filters:
            - type: RequestHeaderModifier
              requestHeaderModifier:
                set: [ { name: x-owner, value: route }, { name: x-route, value: orders } ]
            - type: ResponseHeaderModifier
              responseHeaderModifier: { set: [ { name: x-owner, value: route } ] }
          backendRefs: [ { name: orders, port: 80 } ]
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: in, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-owner', 'apigee');
        context.setVariable('request.header.x-saw', context.getVariable('request.header.x-route') || 'nothing');
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: out, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('response.header.x-owner', 'apigee');
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: apim }
      templates:
        - mode: REQUEST
          flows:
            - name: preflow
              policies: [ { group: apim.googleapis.com, kind: Javascript, name: in, namespace: apim } ]
        - mode: RESPONSE
          flows:
            - name: postflow
              policies: [ { group: apim.googleapis.com, kind: Javascript, name: out, namespace: apim } ]
backends: { shop/orders: {} }
steps:
  - request: { url: http://api.example.com/orders }
    expect:
      status: 200
      backend: shop/orders
      headers: { x-owner: route }
      upstream: { headers: { x-owner: route, x-route: orders, x-saw: nothing } }
