name: references without a namespace resolve in their own
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-reference
  note: No source prints the status of the missing-key fault, so only its body is checked.
gateway: apigee
manifests:
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: public, namespace: shop }
    spec:
      gatewayClassName: gke-l7-global-external-managed
      listeners: [ { name: http, protocol: HTTP, port: 80, allowedRoutes: { namespaces: { from: All } } } ]
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: orders, namespace: shop }
    spec:
      parentRefs: [ { name: public, namespace: shop } ]
      hostnames: [ api.example.com ]
      rules:
        - { matches: [ { path: { type: PathPrefix, value: / } } ], backendRefs: [ { name: orders, port: 80 } ] }
  - apiVersion: apim.googleapis.com/v1
    kind: APIMExtensionPolicy
    metadata: { name: edge, namespace: shop }
    spec:
      location: global
      failOpen: false
      timeout: 1000ms
      defaultSecurityEnabled: true
      targetRef: { kind: Gateway, name: public }
  - apiVersion: apim.googleapis.com/v1
    kind: APIProduct
    metadata: { name: basic, namespace: shop }
    spec:
      approvalType: auto
      displayName: basic
      description: The basic product
      enforcementRefs: [ { group: apim.googleapis.com, kind: APIMExtensionPolicy, name: edge } ]
      attributes: [ { name: access, value: private } ]
  - apiVersion: apim.googleapis.com/v1
    kind: APIOperationSet
    metadata: { name: basic-ops, namespace: shop }
    spec:
      apiProductRefs: [ { group: apim.googleapis.com, kind: APIProduct, name: basic } ]
      quota: { limit: 1000, interval: 1, timeUnit: minute }
      restOperations: [ { name: Operation1, path: /orders, methods: [ GET ] } ]
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: seen, namespace: shop }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-seen', 'yes');
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplateRule
    metadata: { name: rules, namespace: shop }
    spec: { allowList: [ Javascript ], requiredList: [], denyList: [] }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: shop }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules }
      templates:
        - mode: REQUEST
          flows:
            - { name: preflow, policies: [ { group: apim.googleapis.com, kind: Javascript, name: seen } ] }
  - apiVersion: apim.googleapis.com/v1
    kind: ApigeeGatewayPolicy
    metadata: { name: binding, namespace: shop }
    spec:
      ref: { group: apim.googleapis.com, kind: ApimTemplate, name: template }
      targetRef: { group: apim.googleapis.com, kind: APIMExtensionPolicy, name: edge }
backends: { shop/orders: {} }
apps: [ { name: mobile, key: key-mobile, products: [ basic ] } ]
steps:
  - request: { url: http://api.example.com/orders }
    expect: { body: { contains: steps.raisefault.RaiseFault }, backend: null }
  - request: { url: http://api.example.com/orders, headers: { x-api-key: key-mobile } }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-seen: 'yes' } } }
