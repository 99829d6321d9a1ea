# The roles apart, on one Redis. Put the token or the Twilio settings in .env, then `docker compose up -d`.
name: hoodwink

x-role: &role
  build: .
  env_file: .env
  # These win over .env, whose values are for a run outside a container.
  environment:
    REDIS_URL: redis://redis:6379/0
    HOODWINK_DATA_DIR: /data
    HOODWINK_HOST: 0.0.0.0
    HOODWINK_PORT: "8080"
  depends_on:
    redis:
      condition: service_healthy
  restart: unless-stopped
  stop_grace_period: 20s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  bot:
    <<: *role
    command: [bot]
    # For a proxy on this machine, which gives the webhooks their HTTPS.
    ports: ["127.0.0.1:${HOODWINK_PORT:-8080}:8080"]

  worker:
    <<: *role
    command: [worker]
    deploy:
      replicas: 2
    # A worker has no port. The bot's health check covers the workers.
    healthcheck:
      disable: true

  redis:
    image: redis:7-alpine
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --save, "", --maxmemory-policy, noeviction]
    volumes: ["store:/data"]
    healthcheck:
      # A server that is still loading answers too, but not with PONG.
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s
      timeout: 3s
      start_period: 60s
    restart: unless-stopped
    stop_grace_period: 20s

volumes:
  store:
