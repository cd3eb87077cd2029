import { play } from "./page.ts";

play(document.body, import.meta.env.VITE_RELAY);
