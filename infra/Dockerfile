FROM python:3.11-slim-bookworm

ENV FIELDLORE_HOME=/var/lib/fieldlore HF_HOME=/var/lib/fieldlore/models
RUN pip install --no-cache-dir uv==0.13.15 \
    && useradd --system --create-home --home-dir /var/lib/fieldlore fieldlore

COPY . /src
RUN uv pip install --system --no-cache --compile-bytecode --torch-backend cpu \
    --constraint /src/requirements.lock /src

USER fieldlore
WORKDIR /var/lib/fieldlore
ENTRYPOINT ["fieldlore"]
CMD ["worker"]
