import { defaultExclude, defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/**
 * The tests that need a browser, a build or another program, or take many seconds, roughly longest
 * first. `--mode quick` leaves them out. Each is the start of a path.
 */
const SLOW = [
  "packages/play/test/browser/",
  "packages/pixi/test/browser/",
  "packages/tiles/test/never-inside",
  "apps/checks/",
  "apps/arcade/",
  "packages/create/",
  "apps/",
  "packages/server/",
  "packages/tiles/test/conformance",
  "packages/play/test/terminal/",
  "packages/play/test/session/journeys",
  "packages/net/test/rollback",
  "packages/net/test/rooms",
  "packages/net/test/mishaps",
  "packages/net/test/picture",
  "packages/net/test/nginx",
  "packages/core/test/awkward-values",
  "packages/arena/test/seat",
  "packages/arena/test/modules",
  "docs/",
];

/**
 * Modes that are runs of their own. Installing takes minutes and needs the network, the site must be
 * built, and the long tests would take `npm test` past its six minutes.
 */
const APART: Record<string, string[]> = {
  install: ["apps/checks/install/*.test.ts"],
  site: ["apps/checks/site/*.test.ts"],
  long: ["{packages,apps}/*/test/**/*.long.ts"],
};

/**
 * Each new game makes V8 optimise the engine again, and no core is free for its helper threads.
 * These take about a fifth off the CPU time of tests that only compute.
 */
const V8_FLAGS = [
  "--no-turbo-inlining",
  "--no-flush-bytecode",
  "--single-threaded-gc",
  "--max-semi-space-size=64",
];

/** Starts slow files first, so that no core waits at the end. A fresh clone has no timings to go by. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number =>
      [...SLOW, ""].findIndex((path) => moduleId.startsWith(`${this.ctx.config.root}/${path}`));
    return (await super.sort(files)).sort((one, other) => rank(one) - rank(other));
  }
}

export default defineConfig(({ mode }) => {
  const installing = mode === "install";
  const quick = mode === "quick";
  // Node runs built packages itself, several times as fast as vitest runs their source.
  const conditions = mode === "built" || mode === "long" ? [] : ["@cosmic/source"];
  // Generous, so that a busy machine slows a test down and does not fail it.
  const timeout = installing ? 1_200_000 : 300_000;
  return {
    resolve: { conditions },
    ssr: { resolve: { conditions } },
    test: {
      server: { deps: { external: [/\/(packages|apps)\/[^/]+\/dist\//] } },
      include: APART[mode] ?? [
        "{packages,apps}/*/test/**/*.test.ts",
        "packages/create/templates/**/*.test.ts",
        "docs/**/*.test.ts",
      ],
      exclude: [...defaultExclude, ...(quick ? SLOW.map((path) => `${path}*{,/**}`) : [])],
      // No more than the cores: each worker loads and optimises the whole engine for itself.
      maxWorkers: "100%",
      // Node parses any extra certificates as it starts, which can take longer than a whole test.
      env: installing ? {} : { NODE_EXTRA_CA_CERTS: "" },
      execArgv: V8_FLAGS,
      sequence: { sequencer: SlowFirst },
      // Loading the packages afresh for each file would take longer than most files' tests do.
      isolate: false,
      restoreMocks: true,
      unstubEnvs: true,
      testTimeout: timeout,
      hookTimeout: timeout,
      reporters: ["default", ...(process.env.COSMIC_NO_SKIPS ? ["./.ci/no-skips.ts"] : [])],
    },
  };
});
