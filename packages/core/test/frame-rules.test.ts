import {
  Body,
  defineEvent,
  endingEvent,
  Flyer,
  FlyerError,
  Level,
  messageEvent,
  sceneOf,
  soundEvent,
  synth,
  within,
} from "@cosmic/core";
import { arrange, run } from "@cosmic/core/testing";
import { describe, expect, test } from "vitest";
import { Ball, sandbox } from "./sandbox.ts";

const PHASES = ["move", "beginInteractions", "interact", "endInteractions", "tick"];

/** A class whose every phase calls `act`. */
function actor(act) {
  class Actor extends Flyer {}
  for (const phase of PHASES) {
    Actor.prototype[phase] = function (step) {
      act(this, phase, step);
    };
  }
  return Actor;
}

describe("phases", () => {
  test("run in order, oldest flyer first, whatever its kind", () => {
    const log = [];
    const [A, B] = [0, 1].map(() => actor((self, phase) => log.push(`${phase} ${self.id}`)));
    sandbox({ A, B }, (step) => [B, A, B].map((Kind) => step.add(new Kind()))).step();
    expect(log).toEqual(PHASES.flatMap((phase) => [1, 2, 3].map((id) => `${phase} ${id}`)));
  });

  test.each(PHASES)("a removal in %s makes no survivor skip or repeat", (removing) => {
    const log = [];
    const Actor = actor((self, phase, step) => {
      log.push([phase, self.id, step.every(Actor).length]);
      if (phase !== removing || self.id !== 3) return;
      for (const id of [1, 3, 4]) step.remove(step.find(Actor, id));
    });
    sandbox({ Actor }, (step) => Array.from({ length: 5 }, () => step.add(new Actor()))).step();
    const expected = PHASES.flatMap((phase, at) => {
      const ids = at <= PHASES.indexOf(removing) ? [1, 2, 3, 4, 5] : [2, 5];
      return ids.map((id) => [phase, id, ids.length]);
    });
    expect(log).toEqual(expected);
  });

  test("a newcomer has its id at once, and joins in from the next phase", () => {
    const log = [];
    const Actor = actor((self, phase, step) => {
      if (self.id === 2) log.push(phase);
      if (self.id !== 1 || phase !== "interact") return;
      const { id } = step.add(new Actor());
      log.push(id, step.find(Actor, id), step.every(Actor).length);
    });
    sandbox({ Actor }, (step) => step.add(new Actor())).step();
    expect(log).toEqual([2, undefined, 1, "endInteractions", "tick"]);
  });

  test("a flyer added and removed in one phase never appears", () => {
    expect(sandbox({}, (step) => step.remove(step.add(new Ball()))).every(Flyer)).toEqual([]);
  });
});

describe("contacts", () => {
  class Missile extends Ball {
    interact(step) {
      step.onContact(this, Missile, () => step.remove(this));
    }
  }
  class Rock extends Ball {
    interact(step) {
      step.onContact(this, Shot, (shot) => {
        if (!step.consume(shot)) return;
        step.remove(this);
        step.say(`${shot.id} split ${this.id}`);
      });
    }
  }
  class Shot extends Ball {}
  const pile = (...cast) =>
    sandbox({ Missile, Rock, Shot }, (step) => cast.map((Kind) => step.add(new Kind())));
  const said = (world) => world.step().map((event) => event.text);

  test("two missiles destroy each other", () => {
    const world = pile(Missile, Missile);
    world.step();
    expect(world.every(Missile)).toEqual([]);
  });

  test("a rock hit twice splits once", () => {
    expect(said(pile(Rock, Shot, Shot))).toEqual(["2 split 1"]);
  });

  test("one shot breaks one rock", () => {
    expect(said(pile(Rock, Rock, Shot))).toEqual(["3 split 1"]);
    expect(said(pile(Rock, Rock, Shot, Shot))).toEqual(["3 split 1", "4 split 2"]);
  });

  test("use positions as they stood when the phase began", () => {
    class Dodger extends Ball {
      met = [];
      interact(step) {
        this.x += 300 * this.id;
        step.onContact(this, Dodger, (other, { normal, depth }) =>
          this.met.push(other.id, normal.x, depth),
        );
      }
    }
    const world = sandbox({ Dodger }, (step) => [795, 5].map((x) => step.add(new Dodger(), { x })));
    world.step();
    expect(world.every(Dodger).map(({ met }) => met)).toEqual([
      [2, -1, 10],
      [1, 1, 10],
    ]);
  });

  test("a handler may ask for more", () => {
    const log = [];
    class Judge extends Flyer {
      interact(step) {
        step.onContact(step.first(Ball), Ball, (near) => {
          step.onContact(near, Ball, (far) => log.push([near.id, far.id]));
        });
      }
    }
    sandbox({ Judge }, (step) => {
      for (const x of [100, 85, 115, 130]) step.add(new Ball(), { x });
      step.add(new Judge());
    }).step();
    expect(log).toEqual([
      [2, 1],
      [3, 1],
      [3, 4],
    ]);
  });
});

describe("mistakes", () => {
  test.each(PHASES)("an error in %s names its kind and phase, and stops the world", (failing) => {
    const Rock = actor((_, phase) => {
      if (phase === failing) throw new Error("boom");
    });
    const world = sandbox({ Rock }, (step) =>
      [new Ball(), new Rock()].map((flyer) => step.add(flyer)),
    );
    expect(() => world.step()).toThrow(`Rock.${failing}: boom`);
    expect(world.failure).toBeInstanceOf(FlyerError);
    expect(() => world.step()).toThrow("boom");
    expect(() => world.save()).toThrow("boom");
    expect(world.steps).toBe(1);
  });

  test("an error in draw names its kind", () => {
    class Blot extends Body {
      draw() {
        throw new Error("no ink");
      }
    }
    expect(() => sceneOf(sandbox({ Blot }, (step) => step.add(new Blot())))).toThrow(
      "Blot.draw: no ink",
    );
  });

  test("a flyer with no place cannot be touched", () => {
    const Actor = actor(
      (_, phase, step) => phase === "interact" && step.onContact(step.first(Ball), Actor, () => {}),
    );
    const world = sandbox({ Actor }, (step) => [step.add(new Actor()), step.add(new Ball())]);
    expect(() => world.step()).toThrow("only bodies touch, but Ball asked about Actor");
  });

  test("nor can a query find one", () => {
    const Actor = actor(
      (_, phase, step) => phase === "interact" && within(step, Actor, step.space.center, 1),
    );
    expect(() => sandbox({ Actor }, (step) => step.add(new Actor())).step()).toThrow(
      "only bodies touch, but a query asked about Actor",
    );
  });

  test("a contact that is kept into a later step refuses to be read", () => {
    const kept = [];
    class Hoarder extends Ball {
      interact(step) {
        step.onContact(this, Ball, (_, contact) => kept.push(contact));
      }
    }
    run(
      sandbox({ Hoarder }, (step) => [step.add(new Hoarder()), step.add(new Ball())]),
      2,
    );
    expect(kept[1].depth).toBe(20);
    expect(() => kept[0].depth).toThrow("a contact must be read during its own step");
  });

  test("a body that is nowhere is named", () => {
    const Actor = actor(() => {});
    const world = sandbox({ Actor }, (step) => [
      step.add(new Actor()),
      step.add(new Ball(), { vy: NaN }),
    ]);
    expect(() => world.step()).toThrow("Ball.interact: y: expected a finite number, found NaN");
  });

  test("unlisted kinds, second adds, needy constructors and early contacts are explained", () => {
    class Stray extends Ball {
      move(step) {
        step.onContact(this, Ball, () => {});
      }
    }
    class Needy extends Flyer {
      constructor({ size }) {
        super();
        this.size = size;
      }
    }
    expect(() => sandbox({}, (step) => step.add(new Stray()))).toThrow(
      "Stray is not in the game's kinds",
    );
    expect(() => sandbox({}, (step) => step.add(step.add(new Ball())))).toThrow(
      "add each flyer once",
    );
    expect(() => sandbox({ Needy }, () => {})).toThrow("new Needy() must work with no arguments");
    expect(() => sandbox({ Stray }, (step) => step.add(new Stray())).step()).toThrow(
      "only be asked for during interact",
    );
  });
});

describe("events and endings", () => {
  test("a step returns what happened, in order", () => {
    const scored = defineEvent("scored");
    const ping = synth([]);
    const events = arrange(
      sandbox({}, () => {}),
      (step) => {
        step.emit(scored({ points: 5 }));
        step.play(ping, { x: 1, y: 2 });
        step.say("hello");
      },
    );
    expect(events).toEqual([
      scored({ points: 5 }),
      soundEvent({ sound: ping, at: { x: 1, y: 2 } }),
      messageEvent({ text: "hello" }),
    ]);
    expect(events.filter(scored.is)).toEqual([{ type: "scored", points: 5 }]);
  });

  test("the first ending wins, its step is completed, and then nothing moves", () => {
    const log = [];
    const Actor = actor((_, phase, step) => {
      log.push(phase);
      step.end(phase, { message: "Over" });
    });
    const world = sandbox({ Actor }, (step) => step.add(new Actor()));
    expect(world.step()).toEqual([endingEvent({ outcome: "move", message: "Over" })]);
    expect(world.step()).toEqual([]);
    expect([log, world.steps, world.ending.outcome]).toEqual([PHASES, 1, "move"]);
  });
});

test("a level clears all but what it keeps, latecomers included", () => {
  class Score extends Flyer {}
  class First extends Level {
    start(step) {
      step.add(new Score());
      step.add(new Ball());
    }
    move(step) {
      step.enter(new Second());
    }
    tick(step) {
      step.add(new Ball());
    }
  }
  class Second extends Level {
    keeps() {
      return [Score];
    }
    start(step) {
      step.add(new Ball(), { x: 2 });
    }
  }
  const world = sandbox({ Score, First, Second }, (step) => step.enter(new First()));
  const names = () => world.every(Flyer).map((flyer) => `${flyer.constructor.name} ${flyer.id}`);
  expect(names()).toEqual(["First 1", "Score 2", "Ball 3"]);
  run(world, 1);
  expect(names()).toEqual(["Score 2", "Second 5", "Ball 6"]);
});
