services:
  minghuang:
    build: .
    restart: unless-stopped
    init: true
    env_file: .env
    environment:
      # These win over .env, so that the database stays on the volume.
      DATABASE_PATH: /data/minghuang.db
      WEBHOOK_LISTEN: 0.0.0.0:8080
      WEB_LISTEN: 0.0.0.0:8090
    volumes:
      - data:/data
    # For a reverse proxy of your own on this machine:
    # ports: ["127.0.0.1:8080:8080", "127.0.0.1:8090:8090"]

  # HTTPS for the card table, and for a webhook on the same host:
  #   docker compose --profile caddy up -d --build
  caddy:
    profiles: [caddy]
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      WEB_URL: ${WEB_URL:-}
    command:
      - sh
      - -c
      - |
        host=$${WEB_URL#https://}
        [ -n "$$host" ] || { echo "set WEB_URL in .env"; exit 1; }
        exec caddy run --adapter caddyfile --config - <<END
        $${host%%/*} {
          @webhook method POST
          reverse_proxy @webhook minghuang:8080
          reverse_proxy minghuang:8090
        }
        END
    volumes:
      - certificates:/data

volumes:
  data:
  certificates:
