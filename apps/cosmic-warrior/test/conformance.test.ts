import { Engine, importState, SpaceObject, scriptedPlayer } from "@cosmic/warrior";
import { describe, expect, test } from "vitest";
import { casesIn, hasData, read } from "./course-data.ts";

function transcript(state: string, commands: string, fuelFirst: boolean) {
  let output = "";
  const engine = new Engine(importState(read(state)), scriptedPlayer(read(commands)), {
    print: (line) => {
      output += `${line}\n`;
    },
    trace: true,
    fuelFirst,
  });
  engine.runGame();
  return { output, exported: engine.exportState() };
}

/** Moves each frame's fuel warnings to the end of its messages. */
function warningsLast(trace: string) {
  const isWarning = (line: string) => Number(line.includes("fuel warning"));
  const frames = trace.split(/^(?=Frame)/m).map((frame) => frame.split(/(?<=\n)/));
  return frames.flatMap((lines) => lines.toSorted((a, b) => isWarning(a) - isWarning(b))).join("");
}

/** An example's output, without the two lines of pygame's banner. */
const example = (name: string) =>
  read(`course/example_${name}.out`).split("\n").slice(2).join("\n");

describe.skipIf(!hasData)("the course's examples", () => {
  test.each([1, 2, 3])("game %i", (number) => {
    const commands = `course/example_game_basic_${number}.in`;
    const { output } = transcript("course/basic_state.txt", commands, false);
    expect(output).toBe(example(`game_basic_${number}`));
  });

  test("a space object prints itself", () => {
    const ship = new SpaceObject(12, 56, 100, 200, 45, "spaceship", 0);
    expect(`${ship}\n`).toBe(example("spaceobject_1"));
  });

  test("a space object turns, moves and wraps", () => {
    const ship = new SpaceObject(12, 56, 100, 200, 45, "spaceship", 0);
    let output = `${ship}\n`;
    for (let move = 0; move < 20; move++) {
      ship.turnLeft();
      ship.moveForward();
      output += `${ship}\n`;
    }
    expect(output).toBe(example("spaceobject_2"));
  });

  test("two space objects collide", () => {
    const ship = new SpaceObject(30, 60, 100, 200, 45, "spaceship", 0);
    const rock = new SpaceObject(32, 50, 100, 200, 30, "asteroid_small", 3);
    const answers = [ship.collideWith(rock), rock.collideWith(ship)].map((yes) =>
      yes ? "True" : "False",
    );
    const lines = [ship, rock, `Will ${ship.type} collide with ${rock.type}?`, ...answers];
    expect(`${lines.join("\n")}\n`).toBe(example("spaceobject_3"));
  });
});

describe.skipIf(!hasData)("traces", () => {
  test.each(casesIn("traces"))("%s", (name) => {
    const files = [`traces/${name}/state.txt`, `traces/${name}/commands.in`] as const;
    const output = read(`traces/${name}/expected.out`);
    const exported = read(`traces/${name}/final.txt`);
    expect(transcript(...files, true)).toEqual({ output, exported });
    expect(transcript(...files, false)).toEqual({ output: warningsLast(output), exported });
  });
});

describe.skipIf(!hasData)("faulty state files", () => {
  test.each(casesIn("bad"))("%s", (name) => {
    const message = read(`bad/${name}/expected.err`).trimEnd();
    expect(() => importState(read(`bad/${name}/state.txt`))).toThrow(
      expect.objectContaining({ message }),
    );
  });
});
