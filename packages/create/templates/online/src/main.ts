import { mount } from "@cosmic/play/browser";
import game from "./game.ts";

mount(game, document.body, {
  online: import.meta.env.VITE_RELAY || "/relay/",
  resume: import.meta.env.DEV,
});
