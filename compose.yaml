# One world and its PostgreSQL. docs/guides/installing.md explains the variables.
services:
  heel:
    build: .
    restart: unless-stopped
    environment:
      HEEL_TOKEN: ${HEEL_TOKEN:?set HEEL_TOKEN to a long secret, which the game will send}
      PGHOST: postgres
      PGUSER: heel
      PGPASSWORD: ${HEEL_DATABASE_PASSWORD:-heel}
    ports:
      - "${HEEL_ADDRESS:-127.0.0.1}:7337:7337"
    volumes:
      - ${HEEL_WORLD:-./packaging}:/etc/heel:ro
    networks: [default, database]
    healthcheck:
      test: [CMD, heel, health]
      interval: 10s
      timeout: 6s
      start_period: 40s
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: heel
      POSTGRES_PASSWORD: ${HEEL_DATABASE_PASSWORD:-heel}
    volumes:
      - database:/var/lib/postgresql/data
    networks: [database]
    healthcheck:
      # Over TCP, as the server that first makes the database listens only on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, heel]
      interval: 5s
      timeout: 5s
      retries: 12

networks:
  database:
    internal: true

volumes:
  database:
