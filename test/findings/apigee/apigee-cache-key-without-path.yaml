gateway: apigee
backends: { default/orders: {} }
faulty:
  - &gateway
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: public }
    spec:
      gatewayClassName: gke-l7-global-external-managed
      listeners: [ { name: http, protocol: HTTP, port: 80 } ]
  - &httproute
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: orders }
    spec: { parentRefs: [ { name: public } ], rules: [ { backendRefs: [ { name: orders, port: 80 } ] } ] }
  - &apimextensionpolicy
    apiVersion: apim.googleapis.com/v1
    kind: APIMExtensionPolicy
    metadata: { name: edge }
    spec:
      targetRef: { kind: Gateway, name: public }
      location: global
      failOpen: false
      timeout: 1s
      defaultSecurityEnabled: false
      supportedEvents: [ REQUEST_HEADERS, REQUEST_BODY, RESPONSE_HEADERS, RESPONSE_BODY ]
  - apiVersion: apim.googleapis.com/v1
    kind: ResponseCache
    metadata: { name: catalog }
    spec:
      cacheKey: { fragments: [ { ref: request.queryparam.id } ] }
      cacheExpiry: { timeoutInSeconds: { value: '60' } }
  - &apimtemplaterule
    apiVersion: apim.googleapis.com/v1
    kind: ApimTemplateRule
    metadata: { name: rules }
    spec: { allowList: [ ResponseCache ] }
  - &apimtemplate
    apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template }
    spec:
      apimTemplateRule: { kind: ApimTemplateRule, name: rules }
      templates:
        - { mode: REQUEST, flows: [ { name: preflow, policies: [ { kind: ResponseCache, name: catalog } ] } ] }
        - mode: RESPONSE
          flows: [ { name: postflow, policies: [ { kind: ResponseCache, name: catalog } ] } ]
  - &apigeegatewaypolicy
    apiVersion: apim.googleapis.com/v1
    kind: ApigeeGatewayPolicy
    metadata: { name: binding }
    spec: { ref: { kind: ApimTemplate, name: template }, targetRef: { kind: APIMExtensionPolicy, name: edge } }
fixed:
  - *gateway
  - *httproute
  - *apimextensionpolicy
  - apiVersion: apim.googleapis.com/v1
    kind: ResponseCache
    metadata: { name: catalog }
    spec:
      cacheKey: { fragments: [ { ref: request.uri } ] }
      cacheExpiry: { timeoutInSeconds: { value: '60' } }
  - *apimtemplaterule
  - *apimtemplate
  - *apigeegatewaypolicy
