# In this folder: cp ../.env.example .env, put the token in it, and run docker compose up -d.
# For PostgreSQL, also set the three lines under "Docker Compose" in that file.
name: oddsmith

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: .env
    volumes:
      - data:/data
    # For reboots. The image's supervise.sh backs off after a crash, and stops on status 78.
    restart: unless-stopped
    stop_grace_period: 35s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local

  postgres:
    profiles:
      - postgres
    image: postgres:17-bookworm
    environment:
      POSTGRES_USER: oddsmith
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "-U", "oddsmith"]
    restart: unless-stopped
    logging:
      driver: local

volumes:
  data:
  postgres:
