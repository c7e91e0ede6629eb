# The datanet command, built from this repository. Add whatever programs your agents' commands need.
FROM node:26-bookworm-slim
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates git \
  && rm -rf /var/lib/apt/lists/*

COPY . /opt/datanet
RUN cd /opt/datanet && TURBO_TELEMETRY_DISABLED=1 npm run build

RUN install -d -o node -g node /workspace
USER node
WORKDIR /workspace
ENTRYPOINT ["node", "/opt/datanet/packages/cli/dist/bin.js"]
