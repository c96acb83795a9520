# What they share is in every-process.yaml and every-service.yaml.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: gateway }
  template:
    metadata:
      labels: { app.kubernetes.io/name: gateway }
    spec:
      containers:
        - name: main
          args: [serve, gateway]
          ports: [{ name: metrics, containerPort: 9000 }]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: web }
  template:
    metadata:
      labels: { app.kubernetes.io/name: web }
    spec:
      containers:
        - name: main
          args: [serve, web]
          readinessProbe: { tcpSocket: { port: http } }
          livenessProbe: { tcpSocket: { port: http }, initialDelaySeconds: 15 }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: accounts
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: accounts }
  template:
    metadata:
      labels: { app.kubernetes.io/name: accounts }
    spec:
      containers:
        - name: main
          args: [serve, accounts, --no-backups]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: matchmaking
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: matchmaking }
  template:
    metadata:
      labels: { app.kubernetes.io/name: matchmaking }
    spec:
      containers:
        - name: main
          args: [serve, matchmaking, --no-backups]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: simulation
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: simulation }
  template:
    metadata:
      labels: { app.kubernetes.io/name: simulation }
    spec:
      containers:
        - name: main
          args: [serve, simulation, --no-backups]
          env:
            # Gateways reach each node directly, at the address that it registers.
            - name: POD_IP
              valueFrom: { fieldRef: { fieldPath: status.podIP } }
            - name: LUDOTECA_NODE_URL
              value: http://$(POD_IP):3000
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: stats
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: stats }
  template:
    metadata:
      labels: { app.kubernetes.io/name: stats }
    spec:
      containers:
        - name: main
          args: [serve, stats, --no-backups]
