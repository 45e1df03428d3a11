name: a refused connection answers 503
source: { basis: source-read, ref: higress-group/envoy source/common/router/router.cc }
gateway: apig
manifests:
  - ../_web.yaml
backends: { default/web: { pods: [{ name: web-0, refuse: true }] } }
steps:
  - request: { url: http://shop.example.com/ }
    expect: { status: 503, body: { contains: upstream connect error } }
