name: with failOpen the request goes on unedited when Apigee is too slow
source:
  basis: docs
  ref: https://github.com/GoogleCloudPlatform/gke-gateway-api config/crd/networking.gke.io_gcptrafficextensions.yaml
  note: A slow callout is what makes Apigee slow here. The operator's guide supports ServiceCallout, though the Extension
    Processor overview does not.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: APIMExtensionPolicy
    metadata: { name: edge, namespace: apim }
    spec:
      location: global
      failOpen: true
      timeout: 1s
      defaultSecurityEnabled: false
      targetRef: { kind: Gateway, name: public, namespace: default }
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: checked, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        context.setVariable('request.header.x-checked', 'yes');
  - apiVersion: apim.googleapis.com/v1
    kind: ServiceCallout
    metadata: { name: risk, namespace: apim }
    spec:
      request:
        variable: riskRequest
        clearPayload: true
        ignoreUnresolvedVariables: true
        setActions: [ { verb: GET } ]
      response: riskResponse
      timeout: 8000
      httpTargetConnection: { URL: https://risk.example.com/score }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplateRule
    metadata: { name: rules, namespace: apim }
    spec: { allowList: [ Javascript, ServiceCallout ], requiredList: [], denyList: [] }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: apim }
      templates:
        - mode: REQUEST
          flows:
            - name: preflow
              policies:
                - { group: apim.googleapis.com, kind: Javascript, name: checked, namespace: apim }
                - { group: apim.googleapis.com, kind: ServiceCallout, name: risk, namespace: apim }
backends: { risk.example.com: { responses: [ { status: 200, delayMs: 50 }, { status: 200, delayMs: 3000 } ] } }
steps:
  - request: { url: http://api.example.com/orders }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-checked: 'yes' } } }
  - request: { url: http://api.example.com/orders }
    expect: { status: 200, backend: shop/orders, upstream: { headers: { x-checked: null } } }
