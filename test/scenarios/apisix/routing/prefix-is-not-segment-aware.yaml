name: a prefix is compared by characters, not by segments
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: cart
          match: { paths: [ /cart* ] }
          backends: [ { serviceName: cart, servicePort: 80 } ]
        - name: user
          match: { paths: [ /user/* ] }
          backends: [ { serviceName: user, servicePort: 80 } ]
backends: { default/cart: {}, default/user: {} }
steps:
  - request: { url: http://api.example.com/cart }
    expect: { status: 200, backend: default/cart }
  - request: { url: http://api.example.com/cartography }
    expect: { status: 200, backend: default/cart }
  - request: { url: http://api.example.com/cart/1 }
    expect: { status: 200, backend: default/cart }
  - request: { url: http://api.example.com/car }
    expect: { status: 404, backend: null }
  - request: { url: http://api.example.com/user }
    expect: { status: 404, backend: null }
  - request: { url: http://api.example.com/user/ }
    expect: { status: 200, backend: default/user }
  - request: { url: http://api.example.com/users/1 }
    expect: { status: 404, backend: null }
  - request: { url: http://api.example.com/user/1/2/3 }
    expect: { status: 200, backend: default/user }
