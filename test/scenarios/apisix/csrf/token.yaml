name: csrf wants one signed, fresh token in both the header and the cookie
source: { basis: source-read, ref: apache/apisix 3.18.0 apisix/plugins/csrf.lua }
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
          plugins: [ { name: csrf, config: { key: k, name: t, expires: 60 } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/ }
    expect:
      status: 200
      headers:
        set-cookie: { matches: "^t=[^;]+;path=/;SameSite=Lax;Expires=Tue, 01-Jan-30 00:01:00 GMT$" }
  - request: { method: POST, headers: {}, url: http://api.example.com/ }
    expect: { status: 401, body: { contains: no csrf token in headers } }
  - request: { method: POST, headers: { t: a }, url: http://api.example.com/ }
    expect: { status: 401, body: { contains: no csrf cookie } }
  - request: { method: POST, headers: { t: a, cookie: t=b }, url: http://api.example.com/ }
    expect: { status: 401, body: { contains: csrf token mismatch } }
  - request:
      method: POST
      headers:
        t: eyJyYW5kb20iOjAuNSwiZXhwaXJlcyI6MTg5MzQ1NjAwMCwic2lnbiI6IjUxZGFkODllYTVhMjk0YTM4MjFjMDgzZGFlMzdjNzhkZGUwMDFjZjY0MzU5ODg3YTQyMmYzMWM2YTc5NjdiMDQifQ==
        cookie: t=eyJyYW5kb20iOjAuNSwiZXhwaXJlcyI6MTg5MzQ1NjAwMCwic2lnbiI6IjUxZGFkODllYTVhMjk0YTM4MjFjMDgzZGFlMzdjNzhkZGUwMDFjZjY0MzU5ODg3YTQyMmYzMWM2YTc5NjdiMDQifQ==
      url: http://api.example.com/
    expect: { status: 401, body: { contains: Failed to verify } }
  - { advanceMs: 60000 }
  - request:
      method: POST
      headers:
        t: eyJyYW5kb20iOjAuNSwiZXhwaXJlcyI6MTg5MzQ1NjAwMCwic2lnbiI6IjA0YWY5ZmU0NjMwODI3MjMxYWZkZmE4NjE0MzcyMjc5NDYzOTdkZjI5YTgwODRhZDg1NmEyNzBhMzc5YzZhMjYifQ==
        cookie: t=eyJyYW5kb20iOjAuNSwiZXhwaXJlcyI6MTg5MzQ1NjAwMCwic2lnbiI6IjA0YWY5ZmU0NjMwODI3MjMxYWZkZmE4NjE0MzcyMjc5NDYzOTdkZjI5YTgwODRhZDg1NmEyNzBhMzc5YzZhMjYifQ==
      url: http://api.example.com/
    expect: { status: 200 }
  - { advanceMs: 1000 }
  - request:
      method: POST
      headers:
        t: eyJyYW5kb20iOjAuNSwiZXhwaXJlcyI6MTg5MzQ1NjAwMCwic2lnbiI6IjA0YWY5ZmU0NjMwODI3MjMxYWZkZmE4NjE0MzcyMjc5NDYzOTdkZjI5YTgwODRhZDg1NmEyNzBhMzc5YzZhMjYifQ==
        cookie: t=eyJyYW5kb20iOjAuNSwiZXhwaXJlcyI6MTg5MzQ1NjAwMCwic2lnbiI6IjA0YWY5ZmU0NjMwODI3MjMxYWZkZmE4NjE0MzcyMjc5NDYzOTdkZjI5YTgwODRhZDg1NmEyNzBhMzc5YzZhMjYifQ==
      url: http://api.example.com/
    expect: { status: 401, body: { contains: Failed to verify } }
