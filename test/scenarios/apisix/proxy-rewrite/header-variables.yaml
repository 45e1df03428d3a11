name: variables and captures in header values; an empty result removes the header
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: [ /t/* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - { name: key-auth }
            - name: proxy-rewrite
              config:
                regex_uri: [ "^/t/([^/]+)(.*)", $2 ]
                headers:
                  set:
                    X-Tenant: $1
                    X-Who: $consumer_name@$remote_addr
                    X-Path: $uri
                    X-Empty: $http_x_none
                    X-Route: $route_name
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: ann-key } } } }
backends: { default/web: {} }
steps:
  - request:
      url: http://api.example.com/t/acme/items
      headers: { apikey: ann-key, x-empty: client }
      clientIp: 10.0.0.7
    expect:
      status: 200
      backend: default/web
      upstream:
        path: /items
        headers:
          x-tenant: acme
          x-who: default_ann@10.0.0.7
          x-path: /t/acme/items
          x-empty: null
          x-route: default_app_web
