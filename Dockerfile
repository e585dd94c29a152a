FROM rust:1-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked && mv target/release/attangle /attangle

# A release replaces this stage with the binary that it has built: --build-context binary=FOLDER
FROM scratch AS binary
COPY --from=build /attangle /

# The binary holds SQLite, its font, time zones and root certificates, so it needs no packages.
FROM debian:bookworm-slim
RUN useradd --uid 10001 --no-create-home attangle \
    && install --directory --owner attangle --mode 0700 /data
COPY --from=binary /attangle /usr/local/bin/
COPY LICENSE-APACHE LICENSE-MIT render/assets/OFL.txt /usr/share/doc/attangle/
USER 10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["attangle"]
CMD ["run"]
