import * as core from "@cosmic/core";
import { indexing } from "@cosmic/core/internal";
import { run } from "@cosmic/core/testing";
import { hashData } from "@cosmic/state/internal";
import { describe, expect, test } from "vitest";
import { melee, spell } from "./melee.ts";
import { Ball, sandbox } from "./sandbox.ts";

const { Body, BoxBody, FastBody, Random, nearest, rayCast, within } = core;

/** An answer found by testing every body. */
function bruteForce(answer, census) {
  const { fewBodies } = indexing;
  indexing.fewBodies = Infinity;
  try {
    return answer(census);
  } finally {
    indexing.fewBodies = fewBodies;
  }
}

describe("amid flyers that move, turn and resize one another", () => {
  test.each([0, 1, 2, 3, 4, 5, 6, 7, 8, 9])("queries agree with brute force (seed %d)", (seed) => {
    let compared = 0;
    melee(core, seed, (_, answer, census) => {
      const found = answer(census);
      // During interact the answers are from earlier positions, which only the index has.
      if (census && !census.contacts?.isOpen) {
        expect(spell(found)).toBe(spell(bruteForce(answer, census)));
        compared++;
      }
      return found;
    });
    expect(compared).toBeGreaterThan(10);
  });

  // Replays depend on every bit of these. They were taken from the first release.
  test.each([
    [7, "b0e430aa073b7190"],
    [10, "82da6176b8d4ad7c"],
    [11, "318ac75cee80d5c2"],
    [12, "4d6ba44abeee230f"],
    [13, "9bbdbb15e35e4e62"],
    [14, "3ae38a35bc4cf69a"],
    [15, "f81b828ace66cdb1"],
    [27, "a86e43d1bfd20353"],
  ])("every contact, query and shove keeps its bits (seed %d)", (seed, hash) => {
    const answers = [];
    melee(core, seed, (_, answer, census) => {
      const found = answer(census);
      answers.push(spell(found));
      return found;
    });
    expect(hashData(answers)).toBe(hash);
  });
});

test("queries follow a crowd that all jumps in one phase, and one far outlier", () => {
  const random = new Random(1);
  class Flea extends Body {
    move(step) {
      this.position = { x: this.id === 1 ? 1e12 : random.between(0, 90), y: random.between(0, 90) };
      const others = step.table.flyers.filter((other) => other !== this);
      const distance = (other) => step.space.distance(this, other);
      const least = Math.min(...others.map(distance));
      expect(nearest(step, Flea, this)).toBe(others.find((other) => distance(other) === least));
      const ids = (fleas) => fleas.map(({ id }) => id);
      expect(ids(within(step, Flea, this, 9))).toEqual(
        ids(others.filter((one) => distance(one) <= 9)),
      );
    }
  }
  const start = (step) => Array.from({ length: 300 }, () => step.add(new Flea()));
  run(sandbox({ Flea }, start, { space: core.bounded(100, 100) }), 2);
});

test.each([
  core.torus(400, 300),
  core.bounded(400, 300),
  core.torus(900, 50),
  core.torus(1e5, 1e5),
])("a flock that nudges and swells its mates sees them where they are, on %o", (space) => {
  const random = new Random(2);
  let found = 0;
  class Boid extends Body {
    move(step) {
      const reach = random.pick([20, 20, 20, 9, 55, 200]);
      const mates = within(step, Boid, this, reach);
      const isNear = (other) =>
        other !== this && space.distance(this, other) <= reach + other.radius;
      expect(mates.map(({ id }) => id)).toEqual(
        step.table.flyers.filter(isNear).map(({ id }) => id),
      );
      found += mates.length;
      for (const mate of mates.slice(0, 2)) {
        mate.x += random.between(-30, 30);
        // Late in the run, some grow larger than the radius that is asked about.
        mate.radius = random.between(0, step.steps < 5 ? 8 : 21);
      }
      super.move(step);
    }
  }
  function start(step) {
    for (let made = 0; made < 200; made++) {
      const position = { x: random.between(-200, 200), y: random.between(-150, 150) };
      step.add(new Boid(), { position, velocity: core.polar(random.angle(), 600) });
    }
  }
  run(sandbox({ Boid }, start, { space }), 6);
  expect(found).toBeGreaterThan(5000);
});

test.each(["interact", "tick"])(
  "scenery that is now and then moved, resized or replaced is found where it is, in %s",
  (phase) => {
    const random = new Random(3);
    const anywhere = () => ({ x: random.between(0, 800), y: random.between(0, 600) });
    let found = 0;
    class Post extends Body {}
    class Scout extends core.Flyer {
      [phase](step) {
        const spot = anywhere();
        const posts = step.every(Post);
        const distance = (post) => step.space.distance(spot, post);
        const hit = rayCast(step, Post, { from: spot, angle: 0, length: 0 }).map(
          ({ body }) => body,
        );
        expect(hit).toEqual(posts.filter((post) => distance(post) <= post.radius));
        const least = Math.min(...posts.map(distance));
        expect(nearest(step, Post, spot)).toBe(posts.find((post) => distance(post) === least));
        found += hit.length;
      }
      move(step) {
        const post = random.pick(step.every(Post));
        const roll = random.integer(0, 9);
        if (roll < 4) post.position = anywhere();
        else if (roll < 6) post.radius = random.between(0, 120);
        else if (roll === 6) step.add(new Ball());
        else if (roll === 7) {
          step.remove(post);
          step.add(new Post(), { position: anywhere(), radius: 30 });
        }
      }
    }
    const world = sandbox({ Post, Scout }, (step) => {
      step.add(new Scout());
      for (let made = 0; made < 100; made++) step.add(new Post(), { position: anywhere() });
    });
    run(world, 1000);
    expect(found).toBeGreaterThan(500);
  },
);

test("a giant among a crowd of its own kind meets each of them once, oldest first", () => {
  const met = [];
  class Cell extends Body {
    interact(step) {
      step.onContact(this, Cell, ({ id }) => this.radius > 1 && met.push(id));
    }
  }
  const world = sandbox({ Cell }, (step) => {
    for (let made = 0; made < 600; made++) {
      step.add(new Cell(), {
        x: step.random.between(0, 800),
        y: step.random.between(0, 600),
        radius: 1,
      });
    }
    step.add(new Cell(), { x: 400, y: 300, radius: 250 });
  });
  const [giant, crowd] = [world.every(Cell).at(-1), world.every(Cell).slice(0, -1)];
  const inside = crowd.filter((one) => world.space.distance(one, giant) <= 251).map(({ id }) => id);
  run(world, 3);
  expect(met).toEqual([...inside, ...inside, ...inside]);
});

test("a query reads only the bodies near it, once the phase's index is built", () => {
  let reads = 0;
  class Post extends BoxBody {
    constructor() {
      super();
      Object.defineProperty(this, "height", { get: () => ++reads && 4 });
    }
  }
  class Scout extends Body {
    tick(step) {
      within(step, Post, this, 10);
      nearest(step, Post, this);
      rayCast(step, Post, { from: this, angle: 30, length: 40 });
      core.shove(step, this, { x: 1, y: 0 }, { among: Post });
    }
  }
  const world = sandbox({ Post, Scout }, (step) => {
    for (let n = 0; n < 2200; n++) {
      const position = { x: step.random.between(0, 800), y: step.random.between(0, 600) };
      step.add(n < 2000 ? new Post() : new Scout(), { position, radius: 1 });
    }
  });
  world.step();
  expect(reads).toBeLessThan(7 * 2000 + 200 * 100);
});

test("a crowd that counts itself is not all read again for each query", () => {
  let reads = 0;
  class Ant extends BoxBody {
    constructor() {
      super();
      Object.defineProperty(this, "height", { get: () => ++reads && 1 });
    }
    tick(step) {
      counts.add(step.every(Ant).length + within(step, Ant, this, 0.1).length);
    }
  }
  const counts = new Set();
  const world = sandbox({ Ant }, (step) => {
    for (let n = 0; n < 2000; n++) step.add(new Ant(), { x: 20 * (n % 40), y: n / 4 });
  });
  world.step();
  expect([...counts]).toEqual([2000]);
  expect(reads).toBeLessThan(100 * 2000);
});

test("of a pile on one spot, the nearest is the oldest, from anywhere", () => {
  const world = sandbox({}, (step) => {
    for (let n = 0; n < 300; n++) step.add(new Ball(), { x: n % 3 ? 100 : 700, y: 50 });
  });
  const nearestTo = (x) => nearest(world, Ball, { x, y: 300 }).id;
  expect([10, 399, 400, 401, 790].map(nearestTo)).toEqual([2, 2, 1, 1, 1]);
});

test("walkers among floors as wide as the map meet just those that they touch", () => {
  class Floor extends BoxBody {
    width = 800;
    height = 2;
  }
  class Walker extends Body {
    radius = 1;
    floors = "";
    interact(step) {
      step.onContact(this, Floor, ({ y }) => {
        this.floors += y;
      });
    }
  }
  const world = sandbox({ Floor, Walker }, (step) => {
    for (let y = 0; y < 600; y += 10) step.add(new Floor(), { x: 3 * y, y });
    for (let y = 0; y < 600; y++) step.add(new Walker(), { x: (37 * y) % 800, y });
  });
  world.step();
  const touched = ({ y }) => ((y + 2) % 10 <= 4 ? `${(10 * Math.round(y / 10)) % 600}` : "");
  const walkers = world.every(Walker);
  expect(walkers.map(({ floors }) => floors)).toEqual(walkers.map(touched));
});

describe("a fast body that stops calling super.move has travelled nothing", () => {
  class Shot extends FastBody {
    isPaused = false;
    hits = 0;
    move(step) {
      if (!this.isPaused) super.move(step);
    }
    interact(step) {
      step.onContact(this, Post, () => {
        this.hits++;
        this.isPaused = true;
      });
    }
  }
  class Post extends Body {
    radius = 2;
  }

  test("and hits the post behind it once, in a clone and a reload too", () => {
    const world = sandbox({ Shot, Post }, (step) => {
      step.add(new Post(), { x: 100, y: 100 });
      step.add(new Shot(), { x: 50, y: 100, vx: 6000 });
    });
    world.step();
    for (const each of [world.clone(), core.loadWorld(world.game, world.save()), world]) {
      run(each, 5);
      expect(each.first(Shot)).toMatchObject({ x: 150, hits: 1 });
    }
  });
});

test("two boxes at one angle touch where rounding leaves a sliver in their difference", () => {
  const depths = [];
  class Plank extends BoxBody {
    interact(step) {
      step.onContact(this, Plank, (_, { depth }) => depths.push(depth));
    }
  }
  const angle = 51.00299859741243;
  const start = (step) => {
    step.add(new Plank(), { width: 14, height: 14, angle });
    const at = { x: 7.984556325692719, y: -12.248564252774905 };
    step.add(new Plank(), { width: 14, height: 14, angle: angle + 90, position: at });
  };
  sandbox({ Plank }, start, { space: core.bounded(100, 100) }).step();
  expect(depths).toEqual([expect.closeTo(0.0868), expect.closeTo(0.0868)]);
});
