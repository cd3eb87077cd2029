import { play } from "./page.ts";

play(document.body);
