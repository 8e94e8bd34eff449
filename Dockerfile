FROM python:3.12-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/minghuang \
    && /opt/minghuang/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.12-slim
RUN useradd --uid 10001 --no-create-home minghuang && install -d -m 700 -o minghuang /data
COPY --from=build /opt/minghuang /opt/minghuang
ENV PATH=/opt/minghuang/bin:$PATH \
    DATABASE_PATH=/data/minghuang.db \
    WEBHOOK_LISTEN=0.0.0.0:8080 \
    WEB_LISTEN=0.0.0.0:8090
USER minghuang
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=15s --start-period=30s CMD ["minghuang", "health"]
ENTRYPOINT ["minghuang"]
CMD ["run"]
