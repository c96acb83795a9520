# The one process with a lasting disk. It makes the daily backups, and migrates the database after making one.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: backups
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: { storage: 10Gi }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: backups
spec:
  replicas: 1
  # Only one node at a time can mount the volume.
  strategy: { type: Recreate }
  selector:
    matchLabels: { app.kubernetes.io/name: backups }
  template:
    metadata:
      labels: { app.kubernetes.io/name: backups, app.kubernetes.io/part-of: ludoteca }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: main
          image: ludoteca
          args: [serve, backups]
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: secrets }
          volumeMounts: [{ name: backups, mountPath: /home/node/data }]
          resources:
            requests: { cpu: 10m, memory: 128Mi }
            limits: { memory: 512Mi }
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
      volumes:
        - name: backups
          persistentVolumeClaim: { claimName: backups }
