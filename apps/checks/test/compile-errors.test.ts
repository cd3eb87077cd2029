import { expect, test } from "vitest";
import { typeErrors } from "./support/compile.ts";

const PRELUDE = `
import { Body, button, defineEvent, defineGame, type Encounter, Flyer, type Step, torus, World } from "@cosmic/core";
import * as v from "valibot";
class Rock extends Body { size = 1; }
class Referee extends Flyer {}
const controls = { fire: button() };
const setup = v.object({ mode: v.optional(v.picklist(["easy", "hard"]), "easy") });
const scored = defineEvent<{ points: number }>("scored");
const game = defineGame({ name: "g", space: torus(1, 1), kinds: { Rock }, controls, setup, start() {} });
const world = World.start(game, { setup: { mode: "hard" } });
declare const step: Encounter, rock: Rock;
step.onContact(rock, Rock, (other) => step.add(new Rock(), { size: other.size, position: other }));
world.step({ fire: step.input(controls).pressed.fire }).filter(scored.is)[0]?.points;`;

const MISTAKES = [
  ["step.onContact(rock, Rok, () => {})", "Cannot find name 'Rok'"],
  ["step.onContact(rock, Referee, () => {})", "'typeof Referee' is not assignable"],
  ["(step as Step).onContact", "'onContact' does not exist on type 'Step'"],
  ["step.add(new Rock(), { sise: 2 })", "'sise' does not exist"],
  ["step.input(controls).held.fier", "'fier' does not exist"],
  ["world.step({ fire: 1 })", "'number' is not assignable to type 'boolean"],
  ['World.start(game, { setup: { mode: "brutal" } })', `'"brutal"' is not assignable`],
  ['step.emit(scored({ points: "5" }))', "'string' is not assignable to type 'number'"],
  ["rock.position.x = 3", "read-only property"],
];

test("an author's slips do not compile, and the compiler says why", () => {
  const source = [PRELUDE, ...MISTAKES.map(([line]) => `${line};`)].join("\n");
  expect(typeErrors({ "docs/slips.ts": source })).toEqual(
    MISTAKES.map(([, why]) => expect.stringContaining(why)),
  );
});
