# Merged into the five services, and not into the site, which needs no secrets.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      containers:
        - name: main
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: secrets }
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            # The port opens only once the database has been backed up and migrated.
            failureThreshold: 150
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 5
            # With Postgres away, the answer takes its 5 s connect timeout, and is still "ready".
            timeoutSeconds: 8
