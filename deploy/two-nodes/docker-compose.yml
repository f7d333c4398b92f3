# Two Tablée nodes on one PostgreSQL, behind a balancer. See docs/self-hosting.md.
name: tablee-two-nodes

# Podman has no `local` driver, and this one grows without end unless it is given a size.
x-logging: &logging
  driver: json-file
  options: { max-size: 10m, max-file: "3" }

x-node: &node
  build: ../..
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    postgres: { condition: service_healthy }
  env_file: [{ path: .env, required: false }]
  environment:
    TABLEE_DATABASE_URL: postgres://tablee:${POSTGRES_PASSWORD:?set it in .env, in letters and digits}@postgres/tablee
    TABLEE_PUBLIC_URL: ${TABLEE_PUBLIC_URL:-}
    TABLEE_DOMAIN: ${TABLEE_DOMAIN:-}
    # Caddy always runs here, so the server need not warn that the domain lacks it.
    COMPOSE_PROFILES: https
    TABLEE_COMPOSE_PORT: "80"
    TABLEE_TRUSTED_PROXY: 10.213.88.2
  logging: *logging

services:
  node1: *node
  node2: *node

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tablee
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env, in letters and digits}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, since the server that first sets the database up answers on its socket too.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tablee]
      interval: 2s
      retries: 30
    logging: *logging

  balancer:
    image: caddy:2
    command: [sh, /start-caddy, /etc/caddy/Caddyfile]
    restart: unless-stopped
    depends_on: [node1, node2]
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      # Plain HTTP until there is a domain.
      TABLEE_SITE: ${TABLEE_DOMAIN:-:80}
    volumes:
      - ../start-caddy:/start-caddy:ro
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default: { ipv4_address: 10.213.88.2 }
    logging: *logging

networks:
  default:
    ipam:
      # The range keeps Docker from giving the balancer's address to another container.
      config: [{ subnet: 10.213.88.0/24, gateway: 10.213.88.1, ip_range: 10.213.88.128/25 }]

volumes:
  database:
  certificates:
