name: variables fill in the URL and the values, and a Service can be called by name
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-add-policies
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/extension.yaml
  - ../_shared/binding.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: ServiceCallout
    metadata: { name: risk, namespace: apim }
    spec:
      httpTargetConnection: { URL: 'http://{request.header.x-region}.shop.svc.cluster.local/score' }
      response: risk
      timeout: 500
      request:
        variable: sent
        setActions: [ { verb: PUT } ]
        addActions: [ { queryParams: [ { name: for, value: '{request.path}' } ] } ]
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: script, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        var get = context.getVariable;
        request.headers['x-call'] = [get('sent.verb'), get('sent.queryparam.for'), get('risk.content')].join(' ');
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplateRule
    metadata: { name: rules, namespace: apim }
    spec: { allowList: [ ServiceCallout, Javascript ] }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { kind: ApimTemplateRule, name: rules }
      templates:
        - mode: REQUEST
          flows:
            - name: preflow
              policies: [ { kind: ServiceCallout, name: risk }, { kind: Javascript, name: script } ]
backends: { shop/eu: { responses: [ { body: low } ] } }
steps:
  - request: { url: http://api.example.com/a, headers: { x-region: eu } }
    expect: { attempts: 1, upstream: { headers: { x-call: PUT /a low } } }
