import { defaultClientConditions, defineConfig } from "vite";
import { cardPictures } from "./build/card-pictures.ts";
import { host } from "./build/host.ts";
import { relay } from "./build/relay.ts";
import { trailingSlash } from "./build/trailing-slash.ts";

const SOURCE = "@cosmic/source";
const pages = [
  "",
  "asteroids/",
  "bellwether/",
  "cosmic-warrior/",
  "crater-rally/",
  "ion-puzzler/",
  "last-lantern/",
  "lunar-lander/",
  "moon-caves/",
  "swarm/",
];

export default defineConfig({
  // Relative links let the built folder be served from any path.
  base: "./",
  appType: "mpa",
  resolve: { conditions: [SOURCE, ...defaultClientConditions] },
  plugins: [
    cardPictures([SOURCE, ...defaultClientConditions]),
    trailingSlash(pages),
    relay([SOURCE, "node"]),
    host([SOURCE, "node"]),
  ],
  worker: { format: "es" },
  build: {
    // A strict content security policy refuses data URLs.
    assetsInlineLimit: 0,
    license: { fileName: "THIRD-PARTY-NOTICES.md" },
    rollupOptions: {
      input: pages.map((page) => `${import.meta.dirname}/${page}index.html`),
      // Drawing the pictures is meant to be most of the work.
      checks: { pluginTimings: false },
    },
  },
});
