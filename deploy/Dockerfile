# NOT RUN: this image has never been built, because the project's tests have no Docker engine.
# It holds the web service. Drones join from outside, since Docker's default profile does not let bubblewrap run.
FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npx -y pnpm@10.34.9 install --frozen-lockfile \
 && npx -y pnpm@10.34.9 -F gadget-code pack --out /gadget-code.tgz

FROM node:24-bookworm-slim
RUN --mount=from=build,source=/gadget-code.tgz,target=/gadget-code.tgz \
    npm install --global /gadget-code.tgz \
 && install -d -o node -g node -m 0700 /data
USER node
ENV GADGET_HOME=/data
VOLUME /data
EXPOSE 3443
ENTRYPOINT ["gadget-code"]
CMD ["serve", "--tls", "--host", "0.0.0.0"]
