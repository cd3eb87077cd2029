#!/usr/bin/env bash
# Provenance is refused unless each package names the repository that built it.
set -euo pipefail
pnpm --recursive exec npm pkg set repository.type=git \
  "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
pnpm run release
