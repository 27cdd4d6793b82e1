# NOT RUN: this has never been started, because the project's tests have no Docker engine.
#
#   GADGET_PUBLIC_URL=https://gadget.example.com:3443 docker compose -f deploy/compose.yaml up
name: gadget-code

services:
  web:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    init: true
    restart: unless-stopped
    environment:
      GADGET_MONGODB_URL: mongodb://mongodb:27017/gadget
      GADGET_PUBLIC_URL: ${GADGET_PUBLIC_URL:-https://localhost:3443}
    ports:
      - "3443:3443"
    networks: [default, database]
    volumes:
      # The secret and the certificate.
      - home:/data
    depends_on:
      mongodb:
        condition: service_healthy

  mongodb:
    image: mongo:8.0
    restart: unless-stopped
    # It has no password, so it publishes no port. Other users of the Docker host itself can still reach it.
    networks: [database]
    volumes:
      - database:/data/db
    healthcheck:
      test: [CMD, mongosh, --quiet, --eval, "db.adminCommand('ping')"]
      interval: 10s

networks:
  database:
    internal: true

volumes:
  home:
  database:
