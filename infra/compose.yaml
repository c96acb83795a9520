# docs/deploying.md explains this file. Copy .env.example to .env first.
name: ludoteca

x-settings: &settings
  REDIS_URL: redis://:${REDIS_PASSWORD:?Copy infra/.env.example to infra/.env and fill it in}@redis
  DATABASE_URL: postgresql://ludoteca:${POSTGRES_PASSWORD:?Set it in infra/.env}@postgres/ludoteca
  LUDOTECA_INTERNAL_KEY: ${LUDOTECA_INTERNAL_KEY:?Set it in infra/.env}
  LUDOTECA_ACCOUNTS_URL: http://accounts:3000
  LUDOTECA_MATCHMAKING_URL: http://matchmaking:3000
  LUDOTECA_STATS_URL: http://stats:3000
  # Its volume holds the backups, and shares the stores' disk, whose free space is watched through it.
  LUDOTECA_DATA: /home/node/data

x-process: &process
  image: ludoteca
  pull_policy: never
  init: true
  restart: unless-stopped
  stop_grace_period: 15s
  cap_drop: [ALL]

x-service: &service
  <<: *process
  env_file: .env
  environment: *settings
  volumes: ["data:/home/node/data"]
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
  healthcheck:
    test: [CMD, node, -e, "fetch('http://127.0.0.1:3000/readyz').then((reply) => process.exit(reply.ok ? 0 : 1))"]
    interval: 15s
    start_period: 60s

services:
  caddy:
    image: caddy:2-alpine
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      LUDOTECA_PUBLIC_URL: ${LUDOTECA_PUBLIC_URL:?Set it in infra/.env}
      # With it, Caddy takes each match's sockets straight to their node.
      LUDOTECA_INTERNAL_KEY: ${LUDOTECA_INTERNAL_KEY}
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    depends_on: [gateway]

  gateway:
    <<: *service
    # Builds the one image that all of the club's processes use.
    build: { context: .., dockerfile: infra/Dockerfile }
    pull_policy: build
    volumes: []
    command: [serve, gateway]
    environment:
      <<: *settings
      LUDOTECA_WEB_URL: http://web:3000
      # Only Caddy has a published port, so whoever reaches the gateway is on this private network.
      LUDOTECA_TRUSTED_PROXIES: uniquelocal
      LUDOTECA_METRICS_HOST: 0.0.0.0
      LUDOTECA_METRICS_PORT: "9000"

  web:
    <<: *process
    command: [serve, web]

  accounts:
    <<: *service
    command: [serve, accounts]

  matchmaking:
    <<: *service
    command: [serve, matchmaking]

  simulation:
    <<: *service
    command: [serve, simulation]
    deploy: { replicas: 2 }

  stats:
    <<: *service
    command: [serve, stats]

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: ludoteca
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=ludoteca]
      interval: 5s
      start_period: 60s

  redis:
    image: redis:8-alpine
    restart: unless-stopped
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction --aof-load-truncated no --requirepass ${REDIS_PASSWORD}
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    volumes: ["redis:/data"]
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s
      start_period: 60s

volumes:
  certificates:
  data:
  postgres:
  redis:
