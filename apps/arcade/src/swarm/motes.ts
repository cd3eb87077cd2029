import {
  Body,
  BoxBody,
  box,
  circle,
  type Drawing,
  type Encounter,
  polar,
  polygon,
  type Step,
  within,
} from "@cosmic/core";

/** A shape for when a body is alone, and one for when it is not. */
function looks(shape: (style: { fill: string }) => Drawing): readonly Drawing[] {
  return [shape({ fill: "#2b9fc4" }), shape({ fill: "#ffd166" })];
}

const DOTS = looks((style) => circle(3, style));
const BOXES = looks((style) => box(9, 5, style));
const DARTS = looks((style) => polygon([polar(0, 6), polar(140, 4), polar(220, 4)], style));

export class Mote extends Body {
  radius = 3;
  hasCompany = false;

  interact(step: Encounter): void {
    this.hasCompany = false;
    step.onContact(this, Mote, () => {
      this.hasCompany = true;
    });
  }

  draw(): Drawing {
    return DOTS[Number(this.hasCompany)];
  }
}

export class Crate extends BoxBody {
  width = 9;
  height = 5;
  spin = 90;
  hasCompany = false;

  interact(step: Encounter): void {
    this.hasCompany = false;
    step.onContact(this, Crate, () => {
      this.hasCompany = true;
    });
  }

  draw(): Drawing {
    return BOXES[Number(this.hasCompany)];
  }
}

const BIRD = { sight: 20, elbowRoom: 12, speed: 70 };

/** Flies the way its neighbours do, and keeps out of their way. */
export class Bird extends Body {
  hasCompany = false;

  move(step: Step): void {
    const mates = within(step, Bird, this, BIRD.sight);
    let heading = this.velocity;
    for (const mate of mates) {
      const away = step.space.offset(mate, this);
      heading = heading.plus(mate.velocity.times(0.1 / mates.length));
      if (away.length < BIRD.elbowRoom) heading = heading.plus(away.withLength(3));
    }
    this.hasCompany = mates.length > 0;
    this.velocity = heading.withLength(BIRD.speed);
    this.angle = heading.angle;
    super.move(step);
  }

  draw(): Drawing {
    return DARTS[Number(this.hasCompany)];
  }
}
