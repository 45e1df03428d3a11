name: with no annotation a refused connection is retried on another pod
source: { basis: source-read, ref: higress-group/istio pilot/pkg/networking/core/v1alpha3/route/retry/retry.go }
gateway: apig
manifests:
  - ../_web.yaml
backends: { default/web: { pods: [{ name: bad, refuse: true }, { name: good }] } }
steps:
  - request: { url: http://shop.example.com/ }
    repeat: 10
    expect: { status: 200, backend: default/web, pod: good }
