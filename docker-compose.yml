# SITE=race.example docker compose up -d --build
name: stonefall

x-app: &app
  build:
    context: .
    dockerfile: deploy/Dockerfile
  # Your own settings, and the logo and house rules that they name as /site/FILE.
  env_file: [{ path: stonefall.env, required: false }]
  volumes: [./site:/site:ro]
  environment:
    STONEFALL_REDIS_URL: redis://redis:6379
    # The replicas publish no port, so only Caddy reaches them.
    STONEFALL_TRUSTED_PROXIES: 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16
  depends_on:
    redis:
      condition: service_healthy
  read_only: true
  tmpfs: [/tmp]
  init: true
  restart: unless-stopped

services:
  app1: *app
  app2: *app

  redis:
    image: redis:8-alpine
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --save, ""]
    volumes: [redis:/data]
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 2s
      retries: 60
    restart: unless-stopped

  caddy:
    image: caddy:2-alpine
    environment:
      SITE: ${SITE:-localhost}
    ports: ["80:80", "443:443"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    depends_on: [app1, app2]
    restart: unless-stopped

networks:
  default:
    # Without it, Docker relays IPv6 visitors from the gateway's address, so they share one address's limits.
    # The replicas listen on IPv4 alone, so Caddy still reaches them from a trusted address.
    enable_ipv6: true

volumes:
  redis:
  caddy:
