import { takeTurns } from "../turns.ts";
import { byHand } from "./by-hand.ts";
import { SIDE } from "./shapes.ts";
import { withCosmic } from "./with-cosmic.ts";

const entrants = { Cosmic: withCosmic, "Pixi by hand": byHand };

Object.assign(globalThis, { measure: () => takeTurns(entrants, { side: SIDE, warmUp: 60 }) });
