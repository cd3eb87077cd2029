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
      section("Making a game", {
        flyers: "The Flyer protocol",
        wraparound: "Wraparound",
        contacts: "Contacts",
        "input-and-sound": "Input and sound",
        drawing: "Drawing",
        text: "Text",
        camera: "The camera",
        "light-and-effects": "Light and effects",
        ui: "UI",
        adventures: "Adventures",
        "tile-maps": "Tile maps",
        physics: "Physics",
        "artists-files": "Aseprite and Tiled files",
        "saves-and-replays": "Saves and replays",
        "long-games": "Long games",
        testing: "Testing",
      }),
      section("Running a game", {
        browser: "In a browser",
        "your-page": "Making the page your own",
        renderers: "Renderers",
        "own-loop": "In a loop of your own",
        terminal: "In a terminal",
        online: "Online play",
        relay: "Running a relay",
        protocol: "The online protocol",
        server: "The server",
        deploying: "Deploying",
        "command-line": "The command line",
        bots: "Bots",
        champion: "The champion",
      }),
      section("The games", {
        "games/asteroids": "Asteroids",
        "games/bellwether": "Bellwether",
        "games/cosmic-warrior": "Cosmic Warrior",
        "games/ion-puzzler": "The ion puzzler",
        "games/crater-rally": "Crater Rally",
        "games/last-lantern": "Last Lantern",
        "games/lunar-lander": "Lunar Lander",
        "games/moon-caves": "Moon Caves",
      }),
      section("The project", {
        performance: "Performance",
        architecture: "Architecture",
        contributing: "Contributing",
        releasing: "Releasing",
        "api/": "API reference",
      }),
    ],
  },
  buildEnd({ root, outDir, site }) {
    checkAnchors(outDir, site.base);
    cpSync(join(root, "../apps/arcade/dist"), join(outDir, "arcade"), { recursive: true });
  },
});
