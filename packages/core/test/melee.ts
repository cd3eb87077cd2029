/**
 * A seeded world of every outline, whose flyers ask every kind of question in every phase, and
 * move, turn, resize, add and remove the bodies that they are handed.
 * @param ask Called with each question: its name, and a function of a census that answers it.
 */
export function melee(core, seed: number, ask) {
  const { Body, BoxBody, FastBody, PolygonBody, Random, vector } = core;
  const random = new Random(seed);
  const [width, height] = [random.pick([60, 400, 1500]), random.pick([60, 400, 1500])];
  const space = random.chance(0.6) ? core.torus(width, height) : core.bounded(width, height);
  // On a lattice, bodies touch exactly, lie on one spot and tie for nearest.
  const lattice = random.pick([0, 0, 10]);
  const snap = (value) => (lattice ? Math.round(value / lattice) * lattice : value);
  const crowd = random.pick([1, 1, 0.2]);
  const sharedAngle = random.angle();
  const size = () => snap(random.chance(0.03) ? random.between(0, 300) : random.between(0, 16));
  const angle = () => random.pick([0, 0, 90, 45, sharedAngle, random.angle()]);
  const place = () => {
    const spread = random.chance(0.05) ? 3 : crowd;
    const along = (side) => snap(side * spread * random.between(-0.1, 1));
    return vector(along(width), along(height));
  };

  function resize(body) {
    if (body instanceof BoxBody) Object.assign(body, { width: 2 * size(), height: 2 * size() });
    else if (body instanceof PolygonBody) {
      const corner = () => vector(size() - size(), size() - size());
      body.corners = Array.from({ length: random.integer(1, 7) }, corner);
    } else body.radius = size();
  }

  function meddle(body) {
    const roll = random.integer(0, 7);
    if (!body) return;
    if (roll === 0) body.position = place();
    if (roll === 1) body.x += snap(random.between(-12, 12));
    if (roll === 2) resize(body);
    if (roll === 3) body.angle = angle();
  }

  function spawn(step) {
    const body = step.add(new (random.pick(classes))(), { position: place(), angle: angle() });
    const speed = random.pick([0, 60, 1800]);
    if (!lattice || body instanceof FastBody) body.velocity = core.polar(angle(), speed);
    resize(body);
  }

  function query(census, self) {
    const kind = random.pick([Body, Body, ...classes]);
    const from = random.chance(0.7) ? self : place();
    const radius = size() * 3;
    const ray = { from, angle: angle(), length: random.pick([0, 50, 300, 300, 2000]) };
    const [name, answer] = random.pick([
      ["within", (one) => core.within(one, kind, from, radius).map((body) => ({ body }))],
      ["nearest", (one) => [{ body: core.nearest(one, kind, from) }]],
      ["rayCast", (one) => core.rayCast(one, kind, ray)],
    ]);
    return ask(name, answer, census).map(({ body }) => body);
  }

  function act(self, step) {
    if (random.chance(0.7)) return;
    const held = [self];
    for (let turn = random.integer(1, 3); turn > 0; turn--) {
      const roll = random.integer(0, 29);
      if (roll === 0) held.push(random.pick([self, ...step.every(random.pick(classes))]));
      if (roll === 1) held.push(step.first(random.pick(classes)));
      if (roll === 2) held.push(step.find(Body, random.integer(1, 150)));
      if (roll === 3) step.remove(self);
      if (roll === 4) spawn(step);
      if (roll === 5) shoveAbout(self, step);
      held.push(...query(step, self).slice(0, 2));
      meddle(random.pick(held));
    }
  }

  function shoveAbout(self, step) {
    const travel = core.polar(angle(), 5);
    const pushes = (other, normal) => (other instanceof BoxBody ? undefined : normal);
    const slips = (_, normal) => normal;
    const rules = { among: random.pick(classes), pushes, ...(random.chance(0.3) && { slips }) };
    const share = core.shove(step, self, travel, rules);
    ask("shove", () => [{ body: self, share, at: self.position }]);
  }

  const lively = (Base) =>
    class extends Base {
      move(step) {
        super.move(step);
        act(this, step);
      }
      interact(step) {
        const handler = (body, { normal, depth, time, position }) => {
          ask("contact", () => [{ body, asker: this.id, normal, depth, time, position }]);
          if (random.chance(0.1)) meddle(body);
        };
        step[random.pick(["onContact", "onContact", "onFirstContact"])](this, Body, handler);
        act(this, step);
      }
      tick(step) {
        act(this, step);
      }
      draw(view) {
        if (random.chance(0.1)) query(view, this);
      }
    };
  const classes = [Body, BoxBody, PolygonBody, FastBody].map(lively);
  const count = random.pick([10, 90, 140]);
  const start = (step) => Array.from({ length: count }, () => spawn(step));
  const world = core.World.start(
    core.defineGame({ name: "melee", space, kinds: { ...classes }, start }),
  );
  const kept = [...world.every(Body)];
  for (let steps = 0; steps < 3; steps++) {
    world.step();
    core.sceneOf(world);
    for (let turn = 0; turn < 5; turn++) {
      query(world, random.pick(kept));
      meddle(random.pick(kept));
    }
  }
}

/** An answer as text that shows every bit. */
export function spell(answer): string {
  return JSON.stringify(answer, (key, value) =>
    key === "body" ? value?.id : Object.is(value, -0) ? "-0" : value,
  );
}
