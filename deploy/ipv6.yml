# Lets Caddy see each IPv6 visitor's own address, on Docker Engine 27 or later. See docs/docker.md.
# It is not the default: an older engine, or a kernel without IPv6, cannot create this network.
networks:
  default:
    enable_ipv6: true
