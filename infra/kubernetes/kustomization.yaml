# docs/deploying.md explains these files. Copy secrets.env.example to secrets.env first.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: ludoteca

resources: [namespace.yaml, deployments.yaml, backups.yaml, network.yaml]

images:
  - name: ludoteca
    newName: registry.example.org/ludoteca
    newTag: 2.0.0

configMapGenerator:
  - name: settings
    literals:
      - LUDOTECA_PUBLIC_URL=https://games.example.org
      - LUDOTECA_ACCOUNTS_URL=http://accounts:3000
      - LUDOTECA_MATCHMAKING_URL=http://matchmaking:3000
      - LUDOTECA_STATS_URL=http://stats:3000
      - LUDOTECA_WEB_URL=http://web:3000
      - LUDOTECA_TRUSTED_PROXIES=uniquelocal
      - LUDOTECA_METRICS_HOST=0.0.0.0
      - LUDOTECA_METRICS_PORT=9000

secretGenerator:
  - name: secrets
    envs: [secrets.env]

patches:
  - path: every-process.yaml
    target: { kind: Deployment, name: "gateway|web|accounts|matchmaking|simulation|stats" }
  - path: every-service.yaml
    target: { kind: Deployment, name: "gateway|accounts|matchmaking|simulation|stats" }
