packages:
  - packages/*
  - apps/*
  - docs
  - docs/examples/adventure

engineStrict: true
allowBuilds:
  esbuild: false

catalog:
  "@standard-schema/spec": ^1.1.0
  "@types/write-file-atomic": ^4.0.3
  commander: ^14.0.3
  jiti: ^2.7.0
  pixi.js: 8.23.0
  playwright-core: 1.66.1
  sirv: ^3.0.2
  tinypool: ^2.2.0
  valibot: ^1.6.0
  vite: 8.4.5
  write-file-atomic: ^6.0.0
  # Bundled into @cosmic/math and pinned: every replay depends on their exact bits.
  "@stdlib/math-base-special-atan": 0.2.4
  "@stdlib/math-base-special-kernel-cos": 0.2.4
  "@stdlib/math-base-special-kernel-sin": 0.2.4
  pure-rand: 8.4.2

# Only planck's demo page needs this peer, which refuses Node 20.
packageExtensions:
  planck:
    peerDependenciesMeta:
      stage-js: { optional: true }

# The root's `file:` dependencies exist only in an install from git.
overrides:
  "cosmic>@cosmic/arena": "-"
  "cosmic>@cosmic/cli": "-"
  "cosmic>@cosmic/core": "-"
  "cosmic>@cosmic/create": "-"
  "cosmic>@cosmic/math": "-"
  "cosmic>@cosmic/net": "-"
  "cosmic>@cosmic/physics": "-"
  "cosmic>@cosmic/pixi": "-"
  "cosmic>@cosmic/play": "-"
  "cosmic>@cosmic/render": "-"
  "cosmic>@cosmic/server": "-"
  "cosmic>@cosmic/state": "-"
  "cosmic>@cosmic/story": "-"
  "cosmic>@cosmic/tiles": "-"
  "cosmic>@cosmic/warrior": "-"
  # Several tools take TypeScript as a peer, and would otherwise bring in a second, newer one.
  typescript: 5.9.3
