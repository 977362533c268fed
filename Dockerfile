# The npm package on Node 24, with git and bubblewrap. It runs as user 1000, keeps its data in /data, and listens on
# PORT (7780) in every role. Its entry point is the tribunal command, and its health check is /readyz.
FROM node:24-bookworm-slim AS package
WORKDIR /source
COPY . .
RUN npm run setup && mkdir /package && npm pack --pack-destination /package

FROM node:24-bookworm-slim
RUN apt-get update \
  && apt-get install --yes --no-install-recommends bubblewrap ca-certificates git \
  && rm -rf /var/lib/apt/lists/*
RUN --mount=from=package,source=/package,target=/package \
  npm install --global --ignore-scripts /package/*.tgz \
  && npm cache clean --force \
  && install --directory --owner node --group node --mode 700 /data

ENV TRIBUNAL_DATA=/data
ENV TRIBUNAL_HOST=0.0.0.0
ENV PORT=7780
ENV XDG_CACHE_HOME=/data/cache
# Otherwise glibc keeps freed memory for each thread, which adds about a tenth to a worker.
ENV MALLOC_ARENA_MAX=2

# The image's "node", by number, so that an orchestrator can see that it is not root.
USER 1000:1000
WORKDIR /data
VOLUME /data
EXPOSE 7780
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s \
  CMD ["node", "--eval", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["tribunal"]
CMD ["serve"]
