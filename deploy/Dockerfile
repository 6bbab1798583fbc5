# docker build -f deploy/Dockerfile -t faceoff .
# docker run -d --restart on-failure:5 -e DISCORD_TOKEN -v faceoff:/data faceoff

FROM rust:1.95-bookworm AS build
WORKDIR /build
COPY Cargo.toml Cargo.lock build.rs config.example.toml ./
COPY src src
COPY assets assets
COPY benches benches
RUN cargo build --release --locked --no-default-features --bin faceoff

FROM debian:bookworm-slim
RUN useradd --system faceoff && install -d -o faceoff /data
COPY --from=build /build/target/release/faceoff /usr/local/bin/
USER faceoff
WORKDIR /data
VOLUME /data
ENTRYPOINT ["faceoff"]
