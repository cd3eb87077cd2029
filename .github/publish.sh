#!/usr/bin/env bash
# Publishes and tags the versions that npm does not have yet.
set -euo pipefail

if [ "$(node --print 'require("./packages/core/package.json").version')" = 0.0.0 ]; then
  echo "Nothing is published from here until the first release has been made by hand."
  exit
fi

# Provenance is refused unless each package names the repository that built it.
pnpm --recursive exec npm pkg set repository.type=git \
  "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"

git config user.name "github-actions[bot]"
git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
# If only some packages get out, their tags must too: a second run will not make them again.
trap 'git push origin --tags' EXIT
pnpm run release
