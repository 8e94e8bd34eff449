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
    volumes:
      - data:/data
    # For a webhook behind a reverse proxy on this machine:
    # ports: ["127.0.0.1:8080:8080"]

volumes:
  data:
