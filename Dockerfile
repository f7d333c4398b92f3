# Tablée's image: one static binary and an empty data folder, on no base system.
ARG NODE_IMAGE=node:22-bookworm-slim
ARG RUST_IMAGE=rust:1-slim-bookworm

FROM ${NODE_IMAGE} AS client
WORKDIR /client
COPY client/.npmrc client/package.json client/package-lock.json ./
RUN npm ci --omit=dev --no-audit --no-fund
COPY client ./
RUN npm run build

FROM ${RUST_IMAGE} AS server
# With "no", the build uses every core and more memory. See docs/docker.md.
ARG SAVE_MEMORY=yes
ENV CARGO_HOME=/var/cache/tablee/cargo \
    CARGO_TARGET_DIR=/var/cache/tablee/target \
    TABLEE_BUILT_CLIENT=/built-client
WORKDIR /source
COPY . ./
COPY --from=client /client/dist /built-client
# A cache mount would need buildx. What Cargo leaves is removed, or each upgrade would add a copy.
RUN scripts/build-static /out \
    && rm -rf /var/cache/tablee \
    && mkdir /out/data

FROM scratch
COPY --from=server /out/tablee /usr/local/bin/tablee
# A new named volume takes this folder's owner.
COPY --from=server --chown=10001:10001 /out/data /data
USER 10001:10001
# /data is the only place that can be written.
ENV PATH=/usr/local/bin TABLEE_DATA_DIR=/data TMPDIR=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=10s CMD ["tablee", "health"]
ENTRYPOINT ["tablee"]
