FROM python:3.13-slim AS build
WORKDIR /src
COPY pyproject.toml hatch_build.py constraints.txt README.md LICENSE ./
COPY server server
COPY web_client web_client
COPY charts charts
# This also builds the browser client, with a Node from conda-forge that stays behind in this stage.
RUN python3 -m venv /opt/stonefall && /opt/stonefall/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim
COPY --from=build /opt/stonefall /opt/stonefall
# For booklets' titles. The container is read-only, so it cannot fetch a font later.
RUN apt-get update && apt-get install -y --no-install-recommends fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --system --uid 10001 --create-home stonefall
USER 10001
ENV PATH=/opt/stonefall/bin:$PATH STONEFALL_HOST=0.0.0.0 STONEFALL_LOG_FORMAT=json
EXPOSE 8000
HEALTHCHECK --interval=10s CMD ["python3", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/readyz')"]
CMD ["/opt/stonefall/bin/stonefall", "serve"]
