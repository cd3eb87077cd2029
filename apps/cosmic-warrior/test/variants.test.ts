import { messageEvent, Playback, World } from "@cosmic/core";
import { checkGame, run } from "@cosmic/core/testing";
import warrior, { scriptedPlayer, sightOf } from "@cosmic/warrior";
import { VARIANTS } from "@cosmic/warrior/internal";
import { describe, expect, test } from "vitest";
import { large, play, scene, small } from "./scenes.ts";

const idle = { action: () => ({}) };

describe("duel", () => {
  test("each spaceship has its own fuel and score, and the game waits for the last", () => {
    const state = scene({ fuel: 12, asteroids: [small(570, 300, 180, 5)] });
    const rival = scriptedPlayer(`0001\n${"0000\n".repeat(9)}`);
    const { scores, frames, news, engine } = play(state, "", { variants: ["duel"], rival });
    expect(news[0]).toBe("Player 2: Score: 150 \t [Bullet 0 has shot asteroid 5]");
    expect({ scores, frames }).toEqual({ scores: [0, 150], frames: 12 });
    expect(engine.world.ending?.message).toBe("Player 2 wins, 150 to 0");
  });

  test("the rival never starts in an asteroid, except under the rules of version 1", () => {
    const firstScore = (map, seed, rulesVersion?) => {
      const world = World.start(warrior, { seed, rulesVersion, setup: { map, duel: true } });
      run(world, 10);
      return world.score(1);
    };
    expect([firstScore("deep-field", 0, 1), firstScore("deep-field", 0)]).toEqual([-100, 0]);
    for (let seed = 0; seed < 100; seed++) expect(firstScore("random", seed)).toBe(0);
  });

  test("a spaceship with no fuel stops, and can no longer be hit", () => {
    const map = scene({ fuel: 30, asteroids: [small(450, 195, 270)] });
    const world = World.start(warrior, { setup: { map, duel: true } });
    run(world, 20, (_, player) => ({ fire: player === 0 }));
    run(world, 10, () => ({ thrust: true }));
    expect(sightOf(world)).toMatchObject({ spaceship: { x: 450, y: 300 }, fuel: 0, score: 0 });
    expect(world.ending?.message).toBe("A draw, 0 to 0");
  });
});

describe("refuel", () => {
  const state = scene({ fuel: 40, asteroids: [small(650, 300, 180), small(0, 500)] });
  const shoot = `${"0000 ".repeat(10)}0001 ${"0000 ".repeat(5)}`;

  test("shooting a carrier frees fuel, which is captured by flying to it", () => {
    const { news, frames } = play(state, shoot + "1000 ".repeat(12), { variants: ["refuel"] });
    expect(news).toContain("Captured 30 fuel");
    expect(frames).toBe(40 - 2 + 30);
  });

  test("fuel that is left alone is lost", () => {
    const late = `${shoot}${"0000 ".repeat(210)}${"1000 ".repeat(20)}`;
    expect(play({ ...state, fuel: 260 }, late, { variants: ["refuel"] }).frames).toBe(258);
  });

  test("not every asteroid carries fuel", () => {
    const swapped = { ...state, asteroids: state.asteroids.toReversed() };
    const { score, frames } = play(swapped, shoot + "1000 ".repeat(12), { variants: ["refuel"] });
    expect({ score, frames }).toEqual({ score: 150, frames: 38 });
  });
});

describe("shatter", () => {
  const after = (asteroids: ReturnType<typeof scene>["asteroids"]) => {
    const { engine, news } = play(scene({ fuel: 15, asteroids }), "", { variants: ["shatter"] });
    return { news, asteroids: sightOf(engine.world).asteroids };
  };

  test("small asteroids rebound, across an edge too", () => {
    const { asteroids } = after([small(870, 100, 0, 1), small(30, 100, 180, 2)]);
    expect(asteroids.map(({ angle }) => angle)).toEqual([180, 0]);
  });

  test("a large asteroid breaks into two small ones with new ids, for no points", () => {
    const { news, asteroids } = after([large(100, 150, 0, 1), small(190, 150, 180, 2)]);
    expect(news).toEqual(["Asteroid 1 broke into 54 and 55"]);
    expect(asteroids.map(({ type, id, angle }) => [type, id, angle])).toEqual([
      ["asteroid_small", 2, 0],
      ["asteroid_small", 54, 230],
      ["asteroid_small", 55, 130],
    ]);
  });
});

describe("laser", () => {
  test("the beam destroys all in its path at once, round the map, nearest first", () => {
    const asteroids = [small(200, 300, 0, 1), large(800, 310, 0, 2), small(600, 340, 0, 3)];
    const bullets = [{ x: 500, y: 300, angle: 0, id: 0 }];
    const world = World.start(warrior, {
      setup: { map: scene({ asteroids, bullets }), laser: true },
    });
    const said = world.step({ fire: true }).filter(messageEvent.is);
    expect(said.map(({ text }) => text)).toEqual([
      "Score: 100 \t [Laser has shot asteroid 2]",
      "Score: 250 \t [Laser has shot asteroid 1]",
      "Added asteroid 50",
      "Added asteroid 51",
    ]);
    expect(sightOf(world)).toMatchObject({ bullets: [], fuel: 97 });
  });

  test("it fires once in twelve frames, and charges only for shots that it fires", () => {
    const world = World.start(warrior, { setup: { map: scene(), laser: true } });
    run(world, 13, { fire: true });
    expect(sightOf(world).fuel).toBe(100 - 13 - 2 * 2);
  });

  test("it spares the rival", () => {
    const { scores, frames } = play(scene(), "0001", { variants: ["laser", "duel"], rival: idle });
    expect({ scores, frames }).toEqual({ scores: [0, 0], frames: 100 });
  });
});

describe.each([...VARIANTS.map((name) => [[name]]), [[...VARIANTS]]])("with %j", (variants) => {
  const setup = Object.fromEntries(variants.map((name) => [name, true]));

  test("the game is deterministic, and survives a reload before every frame", () => {
    expect(checkGame(warrior, { seed: 5, setup, steps: 150 }).score()).toBeGreaterThan(0);
    checkGame(warrior, { seed: 6, setup, steps: 100, driver: "random" });
  });

  test("a replay carries the variants, and the course's format says that it cannot", () => {
    const { engine } = play(scene({ fuel: 20 }), "0001", { variants, record: true });
    expect(new Playback(warrior, engine.saveReplay()).world.setup).toMatchObject(setup);
    expect(() => engine.exportState()).toThrow(`${variants.join(", ")}; use a save or a replay`);
  });
});
