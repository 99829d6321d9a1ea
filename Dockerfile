ARG BASE=python:3.11-slim-bookworm

FROM ${BASE} AS build
ENV UV_PROJECT_ENVIRONMENT=/opt/hoodwink UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1 UV_PYTHON_DOWNLOADS=never
RUN pip install --no-cache-dir uv==0.13.15
WORKDIR /source
# The dependencies come first, so that a change to the code does not fetch them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --no-install-project
COPY . .
RUN uv sync --frozen --no-dev --no-editable

FROM ${BASE}
# FriBiDi and the font draw right-to-left names and emoji on the board.
# Debian drops a version once it has a fix, so a pin would break the build.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends fonts-noto-color-emoji libfribidi0 redis-server tini \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --home-dir /data --no-create-home hoodwink \
    && install --directory --owner hoodwink --group hoodwink --mode 700 /data
COPY --from=build /opt/hoodwink /opt/hoodwink
# A published port does not reach the container's loopback.
ENV PATH=/opt/hoodwink/bin:$PATH HOODWINK_DATA_DIR=/data HOODWINK_HOST=0.0.0.0
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
# http.client, because urllib would send this through any proxy that is set for Telegram.
HEALTHCHECK --interval=30s --timeout=15s --start-period=60s CMD ["python", "-c", "import http.client, os; bot = http.client.HTTPConnection('127.0.0.1', int(os.environ.get('HOODWINK_PORT') or 8080), timeout=12); bot.request('GET', '/healthz'); answer = bot.getresponse(); print(answer.read().decode()); raise SystemExit(answer.status != 200)"]
# tini reaps orphans, and signals `serve` alone, which stops the roles before the store.
ENTRYPOINT ["tini", "--", "hoodwink"]
CMD ["serve"]
