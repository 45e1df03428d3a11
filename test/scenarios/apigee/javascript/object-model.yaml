name: the request object and crypto
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/reference/javascript-object-model
  note: From a summary of the page; assigning to request.headers is recalled.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - ../_shared/extension.yaml
  - ../_shared/rule-javascript.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: Javascript
    metadata: { name: sign, namespace: apim }
    spec:
      timeLimit: 200
      source: |
        var hash = crypto.getSHA256();
        hash.update(context.getVariable('request.header.x-user'));
        request.headers['x-user-hash'] = hash.digest();
        request.headers['x-method'] = request.method;
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: apim }
      templates:
        - mode: REQUEST
          flows:
            - name: preflow
              policies: [ { group: apim.googleapis.com, kind: Javascript, name: sign, namespace: apim } ]
steps:
  - request: { url: http://api.example.com/orders, headers: { x-user: u-17 } }
    expect:
      status: 200
      backend: shop/orders
      upstream:
        headers:
          x-user-hash: 9370e9b203743d7923180e50f8f4d55479deb6870b20253bcc50d02a5bfb86e3
          x-method: GET
