import {
  bounded,
  type Drawing,
  type Encounter,
  type Kind,
  SizedLevel,
  type Space,
  type Step,
  TrackingCamera,
  torus,
  type Validators,
  type View,
} from "@cosmic/core";
import type { MapData } from "@cosmic/tiles";
import { gloom } from "./art/gloom.ts";
import { clock } from "./art/lettering.ts";
import { Crawler, Prickler } from "./creatures/crawlers.ts";
import { Ember } from "./creatures/ember.ts";
import { Moth } from "./creatures/moth.ts";
import { Beacon } from "./features/beacon.ts";
import { Door, Exit, Rocket } from "./features/exits.ts";
import { Flood } from "./features/flood.ts";
import { Glowcap } from "./features/glowcap.ts";
import { Lift } from "./features/lift.ts";
import { Stalactite } from "./features/stalactite.ts";
import { Tock } from "./features/tock.ts";
import { Key, Moonheart, Pearl } from "./features/treasures.ts";
import { Hud } from "./hud.ts";
import { Logbook } from "./logbook.ts";
import { mapOf, maps } from "./maps.ts";
import { Pip } from "./pip.ts";
import { Results } from "./screens/results.ts";
import { caveNumber } from "./setup.ts";
import { sounds } from "./sounds.ts";
import { Terrain } from "./terrain/terrain.ts";

/** The classes that objects may have in Tiled. */
export const inhabitants = {
  Pip,
  Tock,
  Crawler,
  Prickler,
  Moth,
  Ember,
  Stalactite,
  Lift,
  Glowcap,
  Beacon,
  Pearl,
  Key,
  Moonheart,
  Flood,
  Door,
  Rocket,
};

/** Each second that is left of these, at a cave's exit, scores ten points. */
const BONUS_SECONDS = 120;

/** One level: it sets out its map, and leads on to the next. */
export class Cave extends SizedLevel {
  static validators: Validators = { number: caveNumber };

  number = 1;
  isCleared = false;

  get map(): MapData {
    return mapOf(this.number);
  }

  space(): Space {
    const { properties, pixelWidth, pixelHeight } = this.map;
    return (properties.wraps ? torus : bounded)(pixelWidth, pixelHeight);
  }

  override keeps(): readonly Kind[] {
    return [Logbook];
  }

  override start(step: Step): void {
    step.first(Logbook)?.turnPage();
    const cast = step
      .add(new Terrain(), { map: this.map })
      .spawn(step, { ...inhabitants, Scenery: null });
    const pip = cast.find((flyer) => flyer instanceof Pip);
    const camera = step.add(new TrackingCamera(), { deadZone: { width: 12, height: 36 } });
    if (pip) camera.follow(pip, { lag: 0.1 });
    step.add(new Hud());
    step.checkpoint();
  }

  override draw(view: View): Drawing {
    return gloom(this.number, view);
  }

  /** The results pause the cave, so this goes on only once they have been read. */
  override move(step: Step): void {
    if (this.isCleared) step.enter(new Cave(), { number: this.number + 1 });
  }

  override interact(step: Encounter): void {
    const [pip, log] = [step.first(Pip), step.first(Logbook)];
    if (!pip || !log || pip.isHurt || this.isCleared) return;
    step.onFirstContact(pip, Exit, (exit) => {
      if (!exit.isOpen(step)) return;
      log.count("bonus", 10 * Math.max(Math.floor(BONUS_SECONDS - log.here.seconds), 0));
      step.play(sounds.fanfare);
      step.remove(pip);
      this.finish(step, log);
    });
  }

  private finish(step: Step, { total }: Logbook): void {
    if (this.number < maps.length) {
      this.isCleared = true;
      step.add(new Results());
      return;
    }
    const record = `Time ${clock(total.seconds)}, pearls ${total.pearls}, tumbles ${total.tumbles}.`;
    step.end("won", { message: `Pip is homeward bound! ${record}` });
  }
}
