apiVersion: v1
kind: Service
metadata:
  name: gateway
spec:
  selector: { app.kubernetes.io/name: gateway }
  ports: [{ name: http, port: 3000 }]
---
apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  selector: { app.kubernetes.io/name: web }
  ports: [{ name: http, port: 3000 }]
---
apiVersion: v1
kind: Service
metadata:
  name: accounts
spec:
  selector: { app.kubernetes.io/name: accounts }
  ports: [{ name: http, port: 3000 }]
---
apiVersion: v1
kind: Service
metadata:
  name: matchmaking
spec:
  selector: { app.kubernetes.io/name: matchmaking }
  ports: [{ name: http, port: 3000 }]
---
apiVersion: v1
kind: Service
metadata:
  name: stats
spec:
  selector: { app.kubernetes.io/name: stats }
  ports: [{ name: http, port: 3000 }]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: ludoteca
  annotations:
    # ingress-nginx allows 1 MiB unless told, which is less than a fighter pack.
    nginx.ingress.kubernetes.io/proxy-body-size: 16m
spec:
  tls: [{ hosts: [games.example.org], secretName: ludoteca-tls }]
  rules:
    - host: games.example.org
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: gateway, port: { name: http } } }
---
# Services believe the gateway about who is calling, so nobody else may reach them.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: only-through-the-gateway
spec:
  podSelector:
    matchExpressions: [{ key: app.kubernetes.io/name, operator: NotIn, values: [gateway] }]
  ingress:
    - from:
        - podSelector: {}
        - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: monitoring } }
