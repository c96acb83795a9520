# Build from the repository's root: docker build -f infra/Dockerfile -t ludoteca .
FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:22-slim
RUN --mount=from=build,source=/tmp,target=/packed \
    npm install --global --ignore-scripts /packed/ludoteca-*.tgz && npm cache clean --force
ENV NODE_ENV=production LUDOTECA_HOST=0.0.0.0 LUDOTECA_PORT=3000
# The image's "node" user, by number so that Kubernetes can tell that it is not root.
USER 1000:1000
WORKDIR /home/node
# A volume that is mounted here takes this folder's owner.
RUN mkdir -m 700 data
EXPOSE 3000
ENTRYPOINT ["ludoteca"]
CMD ["--help"]
