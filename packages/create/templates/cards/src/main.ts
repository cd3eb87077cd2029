import { mount } from "@cosmic/play/browser";
import game from "./game.ts";

// `cosmic host` serves this page, so the server is at the page's own address.
mount(game, document.body, { server: import.meta.env.VITE_SERVER || "./" });
