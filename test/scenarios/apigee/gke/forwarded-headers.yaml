name: the backend learns the client and the scheme, and the response names Google
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-security-quota
  note: x-forwarded-proto is recalled.
gateway: apigee
manifests: [ ../_shared/orders.yaml ]
steps:
  - request:
      url: http://api.example.com/
      clientIp: 203.0.113.7
      headers: { x-forwarded-for: 10.0.0.1, x-forwarded-proto: https }
    expect:
      headers: { via: 1.1 google }
      upstream:
        host: api.example.com
        headers:
          x-forwarded-for: { matches: '^10\.0\.0\.1,203\.0\.113\.7,[\d.]+$' }
          x-forwarded-proto: http
