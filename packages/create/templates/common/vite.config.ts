import { defineConfig } from "vite";

export default defineConfig({
  // Relative links let the built folder be served from any path.
  base: "./",
  // Small files would become data URLs, which a strict content security policy refuses.
  build: { assetsInlineLimit: 0 },
});
