import * as core from "@cosmic/core";
import { having, PIECES, SOLVED_CONTACTS } from "@cosmic/core/internal";
import { run } from "@cosmic/core/testing";
import { expect, test } from "vitest";
import { Ball, sandbox } from "./sandbox.ts";

const { Body, BoxBody, Flyer, Level, PolygonBody, bounded, choice, vector } = core;
const controls = { pick: choice() };

test("a chest offers what the hero's bag allows, and pauses the world only while it is open", () => {
  class Hero extends Body {
    vx = 60;
    bag = new Set();
  }
  class Chest extends BoxBody {
    isOpen = false;
    pausesAllBut() {
      return this.isOpen ? [] : undefined;
    }
    choices(survey) {
      if (this.isOpen) return [{ id: "close", label: "Close", role: "back" }];
      return survey.first(Hero).bag.has("key") ? [{ id: "open", label: "Open" }] : [];
    }
    choicePrompt() {
      return "An old chest";
    }
    choose(id) {
      this.isOpen = id === "open";
    }
  }
  const start = (step) => [step.add(new Hero()), step.add(new Chest())];
  const world = sandbox({ Hero, Chest }, start, { controls });
  expect([world.choices(), world.prompt()]).toEqual([[], ""]);
  world.first(Hero).bag.add("key");
  expect(world.prompt()).toBe("An old chest");
  world.step({ pick: "open" });
  run(world, 5);
  expect(world.first(Hero).x).toBe(0);
  world.step({ pick: "close" });
  expect(world.first(Hero).x).toBe(1);
});

test("a choice with an entry gives the rules one clean line, which a replay keeps", () => {
  class Gate extends Flyer {
    name = "";
    choices() {
      return [{ id: "name", label: "Your name", entry: { maxLength: 6, initial: "Pip" } }];
    }
    choose(_id, _step, _player, text) {
      this.name = text;
    }
  }
  const world = sandbox({ Gate }, (step) => step.add(new Gate()), { controls });
  const recorder = new core.Recorder(world);
  recorder.step({ pick: "name" });
  expect(world.first(Gate).name).toBe("Pip");
  recorder.step({ pick: "name\n 🌙花\u001b子さんです" });
  const playback = new core.Playback(world.game, recorder.save());
  playback.seek(2);
  expect(playback.world.first(Gate).name).toBe("🌙花 子さん");
});

test("a plain level's space is the map, and a field of that name is only a field", () => {
  class Cellar extends Level {
    space() {
      return bounded(50, 40);
    }
  }
  class Shelf extends Flyer {
    space = 3;
    choices = ["jam"];
  }
  const world = sandbox({ Cellar, Shelf }, (step) => step.add(new Shelf()));
  expect([world.space.width, world.choices()]).toEqual([800, []]);
  expect(sandbox({ Cellar }, (step) => step.enter(new Cellar())).space.width).toBe(50);
});

test.each([
  ["circle", Body, { radius: 2 }],
  ["box", BoxBody, { width: 6, height: 2, angle: 30 }],
  ["polygon", PolygonBody, { corners: [vector(3, 0), vector(-3, 2), vector(-3, -2)] }],
])("a swept %s cannot skip a post, unless it teleports", (_, Base, fields) => {
  class Dart extends Base {
    times = [];
    isSwept() {
      return true;
    }
    move(step) {
      super.move(step);
      if (this.y > 150) this.teleport(this);
    }
    interact(step) {
      step.onContact(this, Ball, (_, { time }) => this.times.push(time));
    }
  }
  const world = sandbox({ Dart }, (step) => {
    for (const y of [100, 200]) {
      step.add(new Ball(), { x: 10, y, radius: 1 });
      step.add(new Dart(), { ...fields, x: 760, y, vx: 6000 });
    }
  });
  run(world, 2);
  expect(world.every(Dart).map(({ times }) => times)).toEqual([[expect.closeTo(0.47, 1)], []]);
});

test("a body of several pieces is hollow between them, and a solver's contacts join the plain ones", () => {
  const knob = (x) => ({ corners: [x, 0], rounding: 5, travelX: 0, travelY: 0 });
  const met = [];
  class Dumbbell extends Body {
    [PIECES]() {
      return { colliders: [knob(-40), knob(40)], boundingRadius: 45 };
    }
    [SOLVED_CONTACTS](body, step) {
      return body.id === 1 ? [{ other: step.find(Dumbbell, 4), contact: { impulse: 7 } }] : [];
    }
    interact(step) {
      step.onContact(this, Body, (other, { impulse }) => met.push([this.id, other.id, impulse]));
    }
  }
  const world = sandbox({ Dumbbell }, (step) => {
    step.add(new Dumbbell(), { x: 100, y: 100, angle: 90 });
    step.add(new Ball(), { x: 100, y: 100 });
    step.add(new Ball(), { x: 100, y: 150 });
    step.add(new Dumbbell(), { x: 140, y: 60 });
  });
  world.step();
  expect(met).toEqual([
    [1, 3, 0],
    [1, 4, 7],
  ]);
  const hits = (y) => core.rayCast(world, Dumbbell, { from: { x: 0, y }, angle: 0, length: 200 });
  expect([hits(100), hits(140)[0].distance]).toEqual([[], expect.closeTo(95)]);
  expect(world.every(having(PIECES)).map(({ id }) => id)).toEqual([1, 4]);
});
