import { defineConfig } from "vitest/config";

const conditions = ["@cosmic/source"];

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "docs/test/**/*.test.ts"],
    // Generous, so that a busy machine slows a test down and does not fail it.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
