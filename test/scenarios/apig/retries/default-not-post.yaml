name: with no annotation a POST is not retried
source: { basis: source-read, ref: higress-group/istio pilot/pkg/networking/core/v1alpha3/route/retry/retry.go }
gateway: apig
manifests:
  - ../_web.yaml
backends: { default/web: { responses: [{ status: 503 }, { status: 200 }] } }
steps:
  - request: { url: http://shop.example.com/, method: POST }
    expect: { status: 503, attempts: 1 }
