import { mount } from "@cosmic/play/browser";
import game from "./game.ts";

mount(game, document.body, { resume: import.meta.env.DEV });
