import { defineConfig } from "vitest/config";

const conditions = ["@cosmic/source"];

export default defineConfig(({ mode }) => {
  // Installing the packages takes minutes and needs the network, so it is a run of its own.
  const installing = mode === "install";
  // Generous, so that a busy machine slows a test down and does not fail it.
  const timeout = installing ? 1_200_000 : 300_000;
  return {
    resolve: { conditions },
    ssr: { resolve: { conditions } },
    test: {
      include: installing
        ? ["apps/checks/install/*.test.ts"]
        : ["{packages,apps}/*/test/**/*.test.ts", "docs/**/*.test.ts"],
      testTimeout: timeout,
      hookTimeout: timeout,
      reporters: ["default", ...(process.env.COSMIC_NO_SKIPS ? ["./.ci/no-skips.ts"] : [])],
    },
  };
});
