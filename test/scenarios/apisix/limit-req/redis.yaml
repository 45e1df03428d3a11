name: a bucket in Redis is shared by the replicas
source: { basis: source-read, ref: apache/apisix 3.18.0 apisix/plugins/limit-req.lua }
gateway: apisix
replicas: 3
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
            - name: limit-req
              config:
                rate: 0.5
                burst: 1
                key: remote_addr
                rejected_code: 429
                policy: redis
                redis_host: redis.default.svc.cluster.local
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/ }
    repeat: 3
    expect: { statuses: [ 200, 200, 429 ] }
  - { advanceMs: 2000 }
  - request: { url: http://api.example.com/ }
    repeat: 2
    expect: { statuses: [ 200, 429 ] }
