# npm trusts this file by name: see docs/releasing.md before renaming it.
name: Release

on:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  version:
    runs-on: ubuntu-24.04
    concurrency: version
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v4
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: pnpm install --frozen-lockfile
      - name: Open or update the version pull request
        uses: changesets/action@v1
        with:
          version: pnpm run version-packages
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}

  # Every commit that passes publishes its versions, if npm lacks them. The changesets action would
  # not while a changeset waits, so one that landed during CI would leave a version unpublished.
  publish:
    needs: check
    runs-on: ubuntu-24.04
    concurrency: publish
    permissions:
      contents: write
      id-token: write
    steps:
      - uses: actions/checkout@v4
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      # pnpm hands each tarball to npm, which trades this job's identity for a short-lived token.
      - run: npm install --global "npm@^11.15.0"
      - run: pnpm install --frozen-lockfile
      - run: bash .github/publish.sh
