import {
  Body,
  BoxBody,
  type Encounter,
  FastBody,
  PolygonBody,
  polar,
  rockOutline,
  type Step,
} from "@cosmic/core";

/** Contacts, or bodies found by queries, since it was last reset. */
export const tally = { hits: 0 };

function count(): void {
  tally.hits++;
}

export class Disc extends Body {
  override interact(step: Encounter): void {
    step.onContact(this, Disc, count);
  }
}

export class Crate extends BoxBody {
  override interact(step: Encounter): void {
    step.onContact(this, Crate, count);
  }
}

export class Shard extends PolygonBody {
  override interact(step: Encounter): void {
    step.onContact(this, Shard, count);
  }
}

export class Bullet extends FastBody {
  override interact(step: Encounter): void {
    step.onContact(this, Bullet, count);
  }
}

/** A box that asks about nothing. */
export class Wall extends BoxBody {}

/** A circle that asks about nothing. */
export class Drifter extends Body {}

/** How {@link scatter} sets bodies going. */
export interface Scattering {
  readonly speed?: number;
  readonly spins?: boolean;
  /** The share of the map's side that they start in. */
  readonly corner?: number;
}

/** Adds bodies from 4 to 16 across, at random places. */
export function scatter(
  step: Step,
  Kind: new () => Body,
  count: number,
  { speed = 100, spins = false, corner = 1 }: Scattering = {},
): void {
  const { random, space } = step;
  for (let made = 0; made < count; made++) {
    const body = step.add(new Kind());
    body.x = random.between(0, corner * space.width);
    body.y = random.between(0, corner * space.height);
    body.velocity = polar(random.angle(), speed * Math.sqrt(random.between(0, 1)));
    if (spins) body.angle = random.angle();
    if (spins) body.spin = random.between(-180, 180);
    if (body instanceof BoxBody) {
      body.width = random.between(4, 16);
      body.height = random.between(4, 16);
    } else if (body instanceof PolygonBody) {
      body.corners = rockOutline(random, {
        radius: random.between(2, 8),
        corners: 6,
        roughness: 0,
      });
    } else {
      body.radius = random.between(2, 8);
    }
  }
}
