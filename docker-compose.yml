# Needs POSTGRES_PASSWORD, S3_SECRET and FIELDLORE_TOKENS in the environment or in .env. See docs/operating.md.
name: fieldlore

x-s3: &s3
  AWS_ENDPOINT_URL: http://blobs:8333
  AWS_ACCESS_KEY_ID: fieldlore
  AWS_SECRET_ACCESS_KEY: ${S3_SECRET:?set S3_SECRET}
  AWS_DEFAULT_REGION: us-east-1

x-settings: &settings
  <<: *s3
  FIELDLORE_KAFKA: kafka:19092
  FIELDLORE_DATABASE_URL: postgresql://fieldlore@postgres/fieldlore
  PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
  FIELDLORE_BLOBS: s3://fieldlore
  FIELDLORE_QDRANT_URL: http://qdrant:6333
  # A key with no value is taken from the environment or .env, and stays unset if it is in neither.
  OPENAI_BASE_URL:
  OPENAI_API_KEY:
  FIELDLORE_MODEL:
  FIELDLORE_STRONGER_MODEL:
  FIELDLORE_MODEL_TRUSTED:
  FIELDLORE_MODEL_IMAGES:
  FIELDLORE_MODEL_CONCURRENCY:
  FIELDLORE_MODEL_TOKENS:
  FIELDLORE_MODEL_REPLY_TOKENS:
  FIELDLORE_MODEL_CONTEXT_CHARACTERS:
  FIELDLORE_MODEL_REASONING_EFFORT:
  FIELDLORE_MODEL_TIMEOUT:
  FIELDLORE_ROOTS:
  FIELDLORE_WEBHOOK_URL:
  FIELDLORE_WEBHOOK_SECRET:
  FIELDLORE_WEBHOOK_RETRY_SECONDS:
  FIELDLORE_HOSTS:
  FIELDLORE_ENCODER:
  FIELDLORE_CORRECTION_WAIT_SECONDS:
  HF_TOKEN:

x-fieldlore: &fieldlore
  build: {context: ., dockerfile: infra/Dockerfile}
  restart: unless-stopped
  init: true
  volumes: ["home:/var/lib/fieldlore"]
  depends_on:
    kafka: {condition: service_healthy}
    qdrant: {condition: service_healthy}
    postgres: {condition: service_healthy}
    bucket: {condition: service_completed_successfully}

services:
  kafka:
    image: apache/kafka:4.4.0
    restart: unless-stopped
    ports: ["127.0.0.1:9092:9092"]
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: HOST://:9092,INTERNAL://:19092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: HOST://127.0.0.1:9092,INTERNAL://kafka:19092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: HOST:PLAINTEXT,INTERNAL:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: INTERNAL
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@kafka:9093
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes: ["kafka:/var/lib/kafka/data"]
    healthcheck:
      test: ["CMD", "/opt/kafka/bin/kafka-broker-api-versions.sh", "--bootstrap-server", "kafka:19092"]
      interval: 10s
      retries: 12

  qdrant:
    image: qdrant/qdrant:v1.21.0-unprivileged
    restart: unless-stopped
    volumes: ["qdrant:/qdrant/storage"]
    healthcheck:
      test: ["CMD", "bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/6333"]
      interval: 5s
      retries: 12

  postgres:
    image: postgres:15.18-bookworm
    restart: unless-stopped
    user: postgres
    environment:
      POSTGRES_USER: fieldlore
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "fieldlore"]
      interval: 5s
      retries: 12

  blobs:
    image: chrislusf/seaweedfs:4.18
    restart: unless-stopped
    command: server -dir=/data -s3 -ip=blobs -ip.bind=0.0.0.0 -master.telemetry=false -master.volumeSizeLimitMB=1024 -volume.max=0
    environment: *s3
    volumes: ["blobs:/data"]
    healthcheck:
      test: ["CMD", "wget", "-qO", "/dev/null", "http://127.0.0.1:8333/healthz"]
      interval: 5s
      retries: 12

  bucket:
    build: {context: ., dockerfile: infra/Dockerfile}
    restart: "no"
    entrypoint: ["python", "-c", "import s3fs; s3fs.S3FileSystem().makedirs('fieldlore', exist_ok=True)"]
    environment: *s3
    depends_on:
      blobs: {condition: service_healthy}

  worker:
    <<: *fieldlore
    command: worker
    stop_grace_period: 30s
    deploy: {replicas: 2}
    environment:
      <<: *settings
      FIELDLORE_METRICS_HOST: 0.0.0.0
      FIELDLORE_METRICS_PORT: 9464
    healthcheck:
      test: ["CMD", "python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:9464/healthz')"]
      start_period: 60s

  workbench:
    <<: *fieldlore
    command: serve --host 0.0.0.0 --port 8765
    ports: ["127.0.0.1:8765:8765"]
    environment:
      <<: *settings
      FIELDLORE_TOKENS: ${FIELDLORE_TOKENS:?set FIELDLORE_TOKENS to NAME:ROLE:TOKEN}
    healthcheck:
      test: ["CMD", "python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8765/readyz')"]
      start_period: 60s

volumes:
  kafka:
  qdrant:
  postgres:
  blobs:
  home:
