import { cpSync } from "node:fs";
import { join } from "node:path";
import { type DefaultTheme, defineConfig } from "vitepress";
import { checkAnchors } from "./check-anchors.ts";
import { search } from "./search.ts";

function section(text: string, pages: Record<string, string>): DefaultTheme.SidebarItem {
  return { text, items: Object.entries(pages).map(([page, text]) => ({ text, link: `/${page}` })) };
}

export default defineConfig({
  title: "Cosmic",
  description: "TypeScript libraries for 2D games that wrap, save, replay and take bots",
  base: process.env.DOCS_BASE ?? "/",
  appearance: "dark",
  srcExclude: ["examples/**"],
  head: [["link", { rel: "icon", href: "data:," }]],
  vite: { build: { target: "es2022", chunkSizeWarningLimit: 1000 } },
  themeConfig: {
    search,
    outline: [2, 3],
    nav: [
      { text: "Guide", link: "/getting-started" },
      { text: "API", link: "/api/" },
      { text: "Arcade", link: "/arcade/", target: "_self" },
    ],
    sidebar: [
      section("Start", {
        "getting-started": "Getting started",
        tutorial: "Tutorial",
        glossary: "Glossary",
      }),
      section("Rules", {
        flyers: "Flyers",
        contacts: "Collisions",
        "input-and-sound": "Input and sound",
        wraparound: "Wraparound",
        "tile-maps": "Tile maps",
        movers: "Movers and paths",
        physics: "Physics",
        adventures: "Adventures",
        testing: "Testing",
      }),
      section("Pictures", {
        drawing: "Drawing",
        camera: "The camera",
        text: "Text",
        ui: "UI",
        "light-and-effects": "Light and effects",
        "artists-files": "Aseprite and Tiled files",
        renderers: "Renderers",
      }),
      section("Saving and shipping", {
        "saves-and-replays": "Saves and replays",
        "long-games": "Long games",
        shipping: "Shipping your game",
        updating: "Updating a game",
      }),
      section("Running a game", {
        browser: "In a browser",
        "your-page": "Making the page your own",
        "own-loop": "In a loop of your own",
        terminal: "In a terminal",
        "command-line": "The command line",
      }),
      section("More players", {
        "points-of-view": "Split screen and secrets",
        online: "Online play",
        relay: "Running a relay",
        server: "The server",
        deploying: "Deploying a server",
        bots: "Bots",
      }),
      section("The games", {
        "games/asteroids": "Asteroids",
        "games/bellwether": "Bellwether",
        "games/cosmic-warrior": "Cosmic Warrior",
        champion: "Cosmic Warrior's champion",
        "games/crater-rally": "Crater Rally",
        "games/ion-puzzler": "Ion Puzzler",
        "games/last-lantern": "Last Lantern",
        "games/lunar-lander": "Lunar Lander",
        "games/moon-caves": "Moon Caves",
      }),
      section("Reference", {
        "api/": "API reference",
        formats: "File formats",
        protocol: "The online protocol",
        performance: "Performance",
      }),
      section("The project", {
        architecture: "Architecture",
        contributing: "Contributing",
        releasing: "Releasing the packages",
      }),
    ],
  },
  buildEnd({ root, outDir, site }) {
    checkAnchors(outDir, site.base);
    cpSync(join(root, "../apps/arcade/dist"), join(outDir, "arcade"), { recursive: true });
  },
});
