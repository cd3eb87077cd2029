import { Burst, bounded, defineGame, type Game } from "@cosmic/core";
import { autopilot } from "./autopilot.ts";
import { controls } from "./controls.ts";
import { FIELD, PLAY, WIDTH } from "./field.ts";
import { Fighter } from "./fighter.ts";
import { Countdown } from "./flow-area/countdown.ts";
import { Dropper } from "./flow-area/dropper.ts";
import { screen } from "./look/screen.ts";
import { menu } from "./menu.ts";
import { LoosePiece } from "./pieces/loose-piece.ts";
import { StoredPiece } from "./pieces/stored-piece.ts";
import { Referee } from "./referee.ts";
import { Bonus } from "./scoring/bonus.ts";
import { Scoreboard } from "./scoring/scoreboard.ts";
import { type Setup, setup } from "./setup.ts";
import { sounds } from "./sounds.ts";
import { Store } from "./storage/store.ts";

export { Countdown, Dropper, Fighter, LoosePiece, Scoreboard, Store, StoredPiece };

/** A Space Fighter sorts ionised particles into a station's store, and destroys the debris. */
export const ionPuzzler: Game<typeof controls, Setup> = defineGame({
  name: "ion-puzzler",
  space: bounded(WIDTH, FIELD.bottom),
  kinds: {
    Store,
    Scoreboard,
    Referee,
    Countdown,
    Dropper,
    Fighter,
    LoosePiece,
    StoredPiece,
    Bonus,
    Burst,
  },
  controls,
  setup,
  screen,
  menu,
  autopilot,

  start(step) {
    step.add(new Store());
    step.add(new Scoreboard());
    step.add(new Referee());
    step.add(new Countdown());
    step.add(new Fighter(), { x: WIDTH / 2, y: (PLAY.top + PLAY.bottom) / 2 });
    step.play(sounds.count);
  },

  score: (world) => world.first(Scoreboard)?.score ?? 0,
});

export default ionPuzzler;
