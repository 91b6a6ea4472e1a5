# scripts/check-dockerfile runs these steps without a container engine, and reads only the instructions used here.
FROM debian:12-slim AS builder
WORKDIR /source
COPY . .
RUN scripts/setup && apt-get -qy --no-install-recommends install dpkg-dev file
RUN cmake -S . -B build -G Ninja -DHEEL_TESTS=OFF && scripts/build heel && cpack --config build/CPackConfig.cmake

FROM debian:12-slim
COPY --from=builder /source/build/heel_*.deb /tmp/
RUN apt-get -q update && apt-get -qy --no-install-recommends install /tmp/heel_*.deb && rm -r /tmp/*.deb /var/lib/apt/lists
USER heel
EXPOSE 7337
HEALTHCHECK --interval=10s --timeout=6s --start-period=40s CMD ["heel", "health"]
# The database comes from libpq's variables, such as PGHOST, and the token from HEEL_TOKEN.
CMD ["heel", "serve", "/etc/heel/world.yaml", "--listen", "0.0.0.0:7337", "--db", "postgresql://"]
