# Tablée on port 8080. The profile `share` adds a tunnel, and `https` adds Caddy: turn one on with
# COMPOSE_PROFILES in .env. See docs/self-hosting.md.
# It needs Compose 2.24 or later.
name: tablee

# Podman has no `local` driver, and this one grows without end unless it is given a size.
x-logging: &logging
  driver: json-file
  options: { max-size: 10m, max-file: "3" }

services:
  tablee:
    build: .
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    volumes: ["data:/data"]
    # With a domain, Caddy is the only way in from outside.
    ports: ["${TABLEE_PORT:-${TABLEE_DOMAIN:+127.0.0.1:}8080}:8080"]
    env_file: [{ path: .env, required: false }]
    environment:
      TABLEE_PUBLIC_URL: ${TABLEE_PUBLIC_URL:-}
      TABLEE_DOMAIN: ${TABLEE_DOMAIN:-}
      # Compose leaves a container running when its profile is turned off, so the server refuses it.
      COMPOSE_PROFILES: ${COMPOSE_PROFILES:-}
      TABLEE_COMPOSE_PROXIES: https=10.213.87.2,share=10.213.87.3
      TABLEE_TUNNEL: http://10.213.87.3:2000
      # The server warns if this does not go with the domain.
      TABLEE_PORT: ${TABLEE_PORT:-}
      TABLEE_COMPOSE_PORT: ${TABLEE_PORT:-8080}
      # Caddy alone, not the whole network: Docker can show any visitor as the gateway.
      TABLEE_TRUSTED_PROXY: ${TABLEE_TRUSTED_PROXY:-10.213.87.2}
    logging: *logging

  caddy:
    profiles: [https]
    image: caddy:2
    command: [sh, /start-caddy, /etc/caddy/Caddyfile]
    restart: unless-stopped
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      TABLEE_DOMAIN: ${TABLEE_DOMAIN:-}
      TABLEE_UPSTREAM: tablee:8080
    volumes:
      - ./deploy/start-caddy:/start-caddy:ro
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default: { ipv4_address: 10.213.87.2 }
    logging: *logging

  # A service of its own, so that its address outlives a restart of the server.
  tunnel:
    profiles: [share]
    image: cloudflare/cloudflared:latest
    command: [tunnel, --no-autoupdate, --protocol, http2, --metrics, "0.0.0.0:2000", --url, "http://tablee:8080"]
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    networks:
      default: { ipv4_address: 10.213.87.3 }
    logging: *logging

networks:
  default:
    ipam:
      # The range keeps Docker from giving a proxy's address to another container.
      config: [{ subnet: 10.213.87.0/24, gateway: 10.213.87.1, ip_range: 10.213.87.128/25 }]

volumes:
  data:
  certificates:
