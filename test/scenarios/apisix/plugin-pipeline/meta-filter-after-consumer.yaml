name: a route's _meta.filter is evaluated again once there is a consumer, and a global one is not
source: { basis: source-read, ref: apache/apisix 3.18.0 apisix/plugin.lua }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: [ /* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - { name: key-auth }
            - { name: request-id, config: { header_name: x-route-id, _meta: { filter: [ [ consumer_name, '~=', default_ann ] ] } } }
            - { name: fault-injection, config: { abort: { http_status: 403 }, _meta: { priority: 1, filter: [ [ arg_stop, ==, '1' ] ] } } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixGlobalRule
    metadata: { name: all }
    spec:
      ingressClassName: apisix
      plugins:
        - { name: request-id, config: { header_name: x-global-id, _meta: { filter: [ [ consumer_name, '~=', default_ann ] ] } } }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: ann-key } } } }
backends: { default/web: {} }
steps:
  - name: the filter holds before key-auth, and no longer for the response
    request: { url: http://api.example.com/, headers: { apikey: ann-key } }
    expect:
      status: 200
      upstream: { headers: { x-route-id: { matches: . } } }
      headers: { x-route-id: null, x-global-id: { matches: . } }
  - name: an answer in the rewrite phase comes before the consumer is merged
    request: { url: "http://api.example.com/?stop=1", headers: { apikey: ann-key } }
    expect: { status: 403, headers: { x-route-id: { matches: . } } }
