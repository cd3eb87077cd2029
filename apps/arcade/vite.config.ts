import { defaultClientConditions, defineConfig } from "vite";

const pages = ["", "asteroids/", "cosmic-warrior/", "ion-puzzler/", "lunar-lander/"];

export default defineConfig({
  // Relative links let the built folder be served from any path.
  base: "./",
  appType: "mpa",
  resolve: { conditions: ["@cosmic/source", ...defaultClientConditions] },
  worker: { format: "es" },
  build: {
    // A strict content security policy refuses data URLs.
    assetsInlineLimit: 0,
    rollupOptions: { input: pages.map((page) => `${import.meta.dirname}/${page}index.html`) },
  },
});
