# docs/deployment.md is the manual.
name: ohhell

x-service: &service
  restart: unless-stopped
  logging:
    driver: local # rotates, unlike the default

x-app: &app
  <<: *service
  build:
    context: ..
    dockerfile: docker/Dockerfile
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  environment:
    DATABASE_URL: postgres://ohhell@postgres:5432/ohhell
    # Outside the URL, where it would need escaping.
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?set it in docker/.env, a copy of docker/.env.example}
    REDIS_URL: redis://redis:6379/0
    OHHELL_SECRET_KEY: ${OHHELL_SECRET_KEY:?set it in docker/.env, a copy of docker/.env.example}
    OHHELL_PUBLIC_URL: ${OHHELL_PUBLIC_URL:?set it in docker/.env, a copy of docker/.env.example}
    OHHELL_PROXIES: ${OHHELL_PROXIES:-1}
    OHHELL_ALLOWED_HOSTS: ${OHHELL_ALLOWED_HOSTS:-}
    OHHELL_CORS_ORIGINS: ${OHHELL_CORS_ORIGINS:-}
    OHHELL_LOG_LEVEL: ${OHHELL_LOG_LEVEL:-INFO}
    OHHELL_OPEN_CLUBS: ${OHHELL_OPEN_CLUBS:-}
    OHHELL_THROTTLE: ${OHHELL_THROTTLE:-}
    OHHELL_BACKUP_DIR: backups
    OHHELL_DAILY_BACKUPS: ${OHHELL_DAILY_BACKUPS:-}
    OHHELL_METRICS_TOKEN: ${OHHELL_METRICS_TOKEN:-}
    EMAIL_URL: ${EMAIL_URL:-}
    OHHELL_MAIL_FROM: ${OHHELL_MAIL_FROM:-}
    OHHELL_TURN_MAIL_DELAY: ${OHHELL_TURN_MAIL_DELAY:-}
    OHHELL_PUSH_ORIGINS: ${OHHELL_PUSH_ORIGINS:-}
    OHHELL_FCM_CREDENTIALS: ${OHHELL_FCM_CREDENTIALS:-}
  volumes:
    - backups:/app/backups
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }

x-often: &often { interval: 5s, timeout: 5s, retries: 5, start_period: 60s }
x-seldom: &seldom { interval: 30s, timeout: 15s, retries: 3, start_period: 60s }

services:
  postgres:
    <<: *service
    image: postgres:17
    command: postgres -c max_connections=${POSTGRES_MAX_CONNECTIONS:-100}
    environment:
      POSTGRES_USER: ohhell
      POSTGRES_DB: ohhell
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    shm_size: 256mb
    healthcheck:
      <<: *often
      # Over TCP: the server that sets up a new volume listens on a socket only.
      test: pg_isready -h 127.0.0.1 -p 5432 -U ohhell

  redis:
    <<: *service
    image: redis:7
    # No volume: it holds only wake-ups and counters.
    command: [redis-server, --save, ""]
    healthcheck:
      <<: *often
      test: redis-cli -e -h 127.0.0.1 -p 6379 ping

  migrate:
    <<: *app
    command: ohhell migrate --no-input
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  web:
    <<: *app
    command: ohhell serve --host 0.0.0.0 --port 8000 --no-setup --workers ${OHHELL_WEB_WORKERS:-1}
    ports:
      - 127.0.0.1:${OHHELL_PORT:-8000}:8000
    healthcheck:
      <<: *seldom
      test:
        - CMD
        - python
        - -c
        - from urllib.request import urlopen; urlopen("http://127.0.0.1:8000/readyz", timeout=10)

  worker-turns:
    <<: *app
    command: celery -A ohhell worker -Q turns -n turns@%h -c ${OHHELL_TURN_WORKERS:-2}
    healthcheck:
      <<: *seldom
      # With -b instead of -A, Celery would read REDIS_URL its own way, and verify no certificate.
      test: celery -A ohhell inspect ping -t 3 -d "turns@$$(uname -n)"

  worker-jobs:
    <<: *app
    command: celery -A ohhell worker -Q jobs -n jobs@%h -c 2
    stop_grace_period: 30s
    healthcheck:
      <<: *seldom
      test: celery -A ohhell inspect ping -t 3 -d "jobs@$$(uname -n)"

  beat:
    <<: *app
    # With -m, Python finds beat_pulse.py in the working directory.
    command: python -m celery -A ohhell beat --scheduler beat_pulse:Scheduler
    healthcheck:
      <<: *seldom
      test: find beat.pulse -newermt "30 seconds ago" | grep -q .

volumes:
  backups:
  postgres:
