import { Burst, bounded, defineGame, type Game } from "@cosmic/core";
import { autopilot } from "./autopilot.ts";
import { controls } from "./controls.ts";
import { FIELD, PLAY, WIDTH } from "./field.ts";
import { screen } from "./look/screen.ts";
import { menu } from "./menu.ts";
import { Countdown } from "./play-area/countdown.ts";
import { Dropper } from "./play-area/dropper.ts";
import { Fighter } from "./play-area/fighter.ts";
import { LoosePiece } from "./play-area/loose-piece.ts";
import { Bonus } from "./scoring/bonus.ts";
import { Referee } from "./scoring/referee.ts";
import { Scoreboard } from "./scoring/scoreboard.ts";
import { type Setup, setup } from "./setup.ts";
import { sounds } from "./sounds.ts";
import { Store } from "./storage/store.ts";
import { StoredPiece } from "./storage/stored-piece.ts";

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
