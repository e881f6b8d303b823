# The service, PostgreSQL and a mail catcher. The profiles `tls` and `citus` are in docs/operation.md.

x-postgres: &postgres
  restart: unless-stopped
  shm_size: 256m
  environment:
    POSTGRES_DB: makimono
    POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-makimono}
    # For the nodes of a cluster, which sign in to each other.
    PGPASSWORD: ${POSTGRES_PASSWORD:-makimono}
  healthcheck:
    # Over TCP, since the image's first start serves the socket alone while it sets up.
    test: [CMD, pg_isready, --host=127.0.0.1, --username=postgres, --dbname=makimono]
    interval: 5s
    start_period: 60s

x-citus: &citus
  <<: *postgres
  image: citusdata/citus:13.2.0
  profiles: [citus]

services:
  makimono:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 25s
    ports: ['127.0.0.1:${PORT:-3000}:3000']
    environment:
      DATABASE_URL: ${DATABASE_URL:-postgres://postgres@${DATABASE_HOST:-postgres}/makimono}
      PGPASSWORD: ${POSTGRES_PASSWORD:-makimono}
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${PORT:-3000}}
      SMTP_URL: ${SMTP_URL:-smtp://mailpit:1025}
      TRUSTED_PROXIES: ${TRUSTED_PROXIES:-uniquelocal}
      # These come from the shell or ./.env, if they are set there.
      ALLOW_CLEAR_SMTP_PASSWORD:
      ALLOW_PRIVATE_WEBHOOKS:
      BOT_THREADS:
      DATABASE_LISTEN_URL:
      DATABASE_TIMEOUT_MS:
      LOG_LEVEL:
      MAIL_FROM:
      METRICS_TOKEN:
      RATE_LIMITS:
      SIGN_UP_CODE:
      SIGNING_KEY:
    depends_on:
      postgres: { condition: service_healthy }
      mailpit: { condition: service_healthy }

  postgres:
    <<: *postgres
    image: postgres:17
    volumes: ['postgres:/var/lib/postgresql/data']

  mailpit:
    image: axllent/mailpit
    restart: unless-stopped
    ports: ['127.0.0.1:8025:8025']
    healthcheck:
      test: [CMD, /mailpit, readyz]
      interval: 5s

  caddy:
    image: caddy:2
    profiles: [tls]
    restart: unless-stopped
    ports: ['80:80', '443:443']
    # Caddy would take a slash after the name for a path, and serve that path alone.
    command:
      - sh
      - -c
      - DOMAIN=$$(echo "$$DOMAIN" | sed 's,/*$$,,') exec caddy run --config /etc/caddy/Caddyfile
    environment:
      DOMAIN: ${PUBLIC_URL:-https://localhost}
      UPSTREAM: makimono:3000
    volumes: ['./deploy/Caddyfile:/etc/caddy/Caddyfile:ro', 'caddy:/data']
    depends_on:
      makimono: { condition: service_healthy }

  citus:
    <<: *citus
    volumes: ['citus:/var/lib/postgresql/data']

  citus-worker-1:
    <<: *citus
    volumes: ['citus-worker-1:/var/lib/postgresql/data']

  citus-worker-2:
    <<: *citus
    volumes: ['citus-worker-2:/var/lib/postgresql/data']

  # Adds the workers, spreads the per-game tables over them, and ends. Running it again changes nothing.
  citus-setup:
    build: .
    profiles: [citus]
    healthcheck: { disable: true }
    command: [distribute, --worker, citus-worker-1, --worker, citus-worker-2]
    environment:
      DATABASE_URL: postgres://postgres@citus/makimono
      PGPASSWORD: ${POSTGRES_PASSWORD:-makimono}
    depends_on:
      citus: { condition: service_healthy }
      citus-worker-1: { condition: service_healthy }
      citus-worker-2: { condition: service_healthy }

volumes:
  postgres:
  caddy:
  citus:
  citus-worker-1:
  citus-worker-2:
