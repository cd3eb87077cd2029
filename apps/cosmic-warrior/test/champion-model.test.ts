import { type GameEvent, messageEvent, Random } from "@cosmic/core";
import { describe, expect, test } from "vitest";
import { across, Forecast } from "../src/champion/forecast.ts";
import { flightOf, Gunner, MISS, SHOT_BITS, targetOf } from "../src/champion/gunner.ts";
import { Pose } from "../src/champion/moves.ts";
import { Lookout } from "../src/champion/situation.ts";
import { heading } from "../src/course/heading.ts";
import { Engine, generateMap, greedy, sightOf } from "../src/index.ts";

function hitsIn(events: GameEvent[]) {
  return events.flatMap((event) => {
    const hit = messageEvent.is(event) && /Bullet (\d+) has shot asteroid (\d+)/.exec(event.text);
    return hit ? [{ bullet: Number(hit[1]), id: Number(hit[2]) }] : [];
  });
}

describe("the champion's model of the rules", () => {
  /** Flies at random through one forecast, checking each frame against the engine. */
  function fly(seed: number, width: number, height: number) {
    const random = new Random(seed);
    const somewhere = (id: number) => ({
      x: random.between(-50, width + 50),
      y: random.between(-50, height + 50),
      angle: random.integer(0, 359),
      id,
    });
    const map = {
      ...generateMap(seed, "complex"),
      width,
      height,
      bullets: [0, 1, 2].map(somewhere),
    };
    const frames = 30;
    const { world } = new Engine(map, greedy);
    const start = sightOf(world);
    const forecast = new Forecast(
      { ...start, bullets: new Lookout().follow(start.bullets) },
      frames,
    );
    const gunner = new Gunner(forecast);
    const strikes = new Map<number, number>();
    const seen = { hits: 0, misses: 0, crashes: 0 };
    let claimed = forecast.doomed;
    let shots = 0;

    for (let frame = 0; frame < frames; frame++) {
      const move = {
        thrust: random.chance(0.8),
        left: random.chance(0.4),
        right: random.chance(0.2),
      };
      const ship = sightOf(world).spaceship;
      const xOf = (asteroid: number) => forecast.x[frame * forecast.count + asteroid]!;
      const yOf = (asteroid: number) => forecast.y[frame * forecast.count + asteroid]!;
      gunner.survey(frame, claimed, shots);
      for (const { id } of map.asteroids) {
        const [dx, dy] = [across(xOf(id) - ship.x, width), across(yOf(id) - ship.y, height)];
        gunner.add(id, dx, dy, Math.hypot(dx, dy));
      }
      if (move.left) ship.turnLeft();
      if (move.right) ship.turnRight();
      if (move.thrust) ship.moveForward();
      const { cos, sin } = heading(ship.angle);
      const pose = Object.assign(new Pose(), { x: ship.x, y: ship.y, ux: cos, uy: -sin });
      gunner.face(pose);
      const aim = gunner.shoot(pose);
      // Half the flights hold their fire, or there would be nothing left to crash into.
      const shot = seed % 2 ? aim : MISS;
      const crashes =
        gunner.crashes(pose) & ~(flightOf(shot) === 0 && shot ? 1 << targetOf(shot) : 0);
      // A crash into a claimed asteroid frees its bullet, which the search avoids, not follows.
      if (crashes & (claimed | (shot ? 1 << targetOf(shot) : 0))) break;
      if (shot !== MISS) strikes.set(targetOf(shot), frame + flightOf(shot));
      for (const { id } of map.asteroids) {
        if (crashes & (1 << id)) strikes.set(id, frame);
      }
      for (const id of strikes.keys()) claimed |= 1 << id;
      shots = (shots << SHOT_BITS) | shot;

      if (crashes) seen.crashes++;
      if (aim === MISS) {
        const trial = world.clone();
        const events = [{ ...move, fire: true }, {}, {}, {}, {}].flatMap((flags) =>
          trial.step(flags),
        );
        const own = hitsIn(events).filter(
          ({ bullet }) => bullet === map.bullets.length + seen.hits,
        );
        const gains = own.filter(({ id }) => id < forecast.count && !(claimed & (1 << id)));
        expect(gains).toEqual([]);
        seen.misses++;
      }
      if (shot !== MISS) seen.hits++;

      const events = world.step({ ...move, fire: shot !== MISS });
      // No forecast covers an asteroid that has appeared since and taken a bullet.
      if (hitsIn(events).some(({ id }) => id >= forecast.count)) break;
      const expected = map.asteroids
        .filter(({ id }) => !Number.isNaN(xOf(id)) && (strikes.get(id) ?? frames) > frame)
        .map(({ id }) => ({ id, x: xOf(id), y: yOf(id) }));
      const found = sightOf(world).asteroids.filter(({ id }) => id < forecast.count);
      expect(found.map(({ id, x, y }) => ({ id, x, y }))).toEqual(expected);
    }
    return seen;
  }

  test.each([
    [900, 600],
    [300, 250],
  ])("agrees with the engine frame by frame on %i × %i maps", (width, height) => {
    const flights = Array.from({ length: 50 }, (_, seed) => fly(seed, width, height));
    for (const kind of ["hits", "misses", "crashes"] as const) {
      expect(
        flights.reduce((sum, seen) => sum + seen[kind], 0),
        kind,
      ).toBeGreaterThan(3);
    }
  });
});
