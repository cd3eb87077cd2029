import {
  Burst,
  type Drawing,
  type Kind,
  place,
  SizedLevel,
  type Space,
  type Step,
  type Survey,
  torus,
  type Validators,
  type View,
  vector,
} from "@cosmic/core";
import { chainShape, Physics } from "@cosmic/physics";
import { clockFace } from "../art/lettering.ts";
import { RACER_COLORS } from "../art/palettes.ts";
import { gantryArt } from "../art/props.ts";
import { Buggy, HANDLING } from "../buggy/buggy.ts";
import { ChaseCamera } from "../buggy/chase-camera.ts";
import { GRAVITY, Ground } from "../ground.ts";
import { setup, TRACK_NAMES, type TrackName, trackName } from "../setup.ts";
import { sounds } from "../sounds.ts";
import { MAP_HEIGHT } from "../tracks/surveyor.ts";
import { START_LINE, survey } from "../tracks/tracks.ts";
import { dashboard } from "./dashboard.ts";
import { Racer, runningOrder, standings } from "./racer.ts";

const GRID_SPACING = 96;
const SECONDS_A_LAP = 60;
/** Seconds that the rest have once the winner is home, and once only bots are left. */
const LAST_CALL = { people: 15, bots: 2 };
const SECONDS_OF_RESULTS = 5;
const POINTS = [10, 8, 6, 5, 4, 3, 2, 1];

function timeLimit(survey: Survey): number {
  return SECONDS_A_LAP * survey.setup(setup).laps;
}

/** One race: it lays the track, starts the racers, counts their laps and gives them points. */
export class Race extends SizedLevel {
  static validators: Validators = { track: trackName };
  track: TrackName = "dust";
  /** The length of a lap. */
  length = 1;
  /** Seconds since the start. It is below 0 in the countdown. */
  clock = -3;
  /** When the race stops, on that clock. */
  deadline = 0;
  isOver = false;

  static on(track: TrackName, seed: number): Race {
    return Object.assign(new Race(), { track, length: survey(track, seed).here.x });
  }

  override space(): Space {
    return torus(this.length, MAP_HEIGHT);
  }

  override keeps(): Kind[] {
    return [Racer];
  }

  override start(step: Step): void {
    const { points, chasms, fixtures } = survey(this.track, step.seed);
    step.add(new Physics(), { gravity: GRAVITY });
    const ground = step.add(new Ground(), { shape: chainShape(points), chasms, track: this.track });
    for (const { add, at } of fixtures) add(step, at);
    this.deadline = timeLimit(step);
    // Whoever leads the cup starts at the back.
    const grid = [...step.every(Racer)].sort((one, other) => other.points - one.points).reverse();
    let distance = -50;
    for (const racer of grid) {
      step.add(new ChaseCamera(), { forPlayer: racer.player }).frame([]);
      racer.buggy = 0;
      if (step.seats[racer.player]?.type === "empty") continue;
      racer.join(step, ground, distance, false);
      distance -= GRID_SPACING;
    }
  }

  override tick(step: Step): void {
    const second = Math.floor(this.clock);
    this.clock += step.dt;
    if (second < 0 && Math.floor(this.clock) > second) {
      step.play(this.clock < 0 ? sounds.ready : sounds.go);
    }
    const order = runningOrder(step);
    for (const racer of step.every(Racer)) this.#attend(step, racer, order);
    if (this.clock < this.deadline) return;
    if (!this.isOver) this.#award(step);
    const next = step.setup(setup).track === "cup" && this.#nextTrack;
    if (!next) this.#end(step);
    else if (this.clock > this.deadline + SECONDS_OF_RESULTS) step.enter(Race.on(next, step.seed));
  }

  get #nextTrack(): TrackName | undefined {
    return TRACK_NAMES[TRACK_NAMES.indexOf(this.track) + 1];
  }

  #attend(step: Step, racer: Racer, order: readonly Racer[]): void {
    const buggy = step.find(Buggy, racer.buggy);
    const isSeated = step.seats[racer.player]?.type !== "empty";
    if (!buggy) {
      if (isSeated && !this.isOver) this.#dropIn(step, racer, order.at(-1));
    } else if (!isSeated) racer.leave(step, buggy);
    else {
      buggy.isParked = this.clock < 0 || this.isOver || racer.hasFinished;
      if (buggy.isParked) return;
      racer.follow(buggy, step.space);
      // The further behind, the sooner the tank fills, which keeps the pack together.
      const behind = Math.min(((order[0] ?? racer).distance - racer.distance) / 400, 3);
      buggy.refuel(((1 + behind) * step.dt) / HANDLING.fillSeconds);
      if (racer.distance >= (racer.laps + 1) * this.length) this.#lap(step, racer, buggy);
    }
  }

  /** A latecomer starts just behind whoever is last. */
  #dropIn(step: Step, racer: Racer, last: Racer | undefined): void {
    const ground = Ground.of(step);
    let distance = (last?.distance ?? 0) - GRID_SPACING;
    while (ground.chasmAt(START_LINE + distance, 400)) distance -= 100;
    racer.join(step, ground, distance, this.clock >= 0);
    racer.lapBegan = Math.max(this.clock, 0);
  }

  #lap(step: Step, racer: Racer, buggy: Buggy): void {
    // The line was crossed between two steps, and a hundredth of a second can settle a race.
    const past = racer.distance - ++racer.laps * this.length;
    const now = this.clock - Math.min(past / Math.max(buggy.vx, 1), step.dt);
    racer.lastLapSeconds = now - racer.lapBegan;
    racer.lapBegan = now;
    const isLast = racer.laps === step.setup(setup).laps;
    buggy.sound(step, isLast ? sounds.finish : sounds.lap);
    if (!isLast) return;
    racer.finishedAt = now;
    racer.spare += 100 * timeLimit(step) - Math.round(100 * now);
    buggy.isGhost = buggy.isParked = true;
    const confetti = { count: 50, size: 4, reach: 240, seconds: 1.6, gravity: 160, layer: 7 };
    const color = RACER_COLORS[racer.player];
    step.add(new Burst(buggy), { ...confetti, color, velocity: vector(buggy.vx / 2, -120) });
    const isAwaited = runningOrder(step).some((other) => !other.hasFinished && !isBot(step, other));
    this.deadline = Math.min(this.deadline, now + LAST_CALL[isAwaited ? "people" : "bots"]);
  }

  /** Those still on the road are placed as they stand. If nobody has finished, nobody scores. */
  #award(step: Step): void {
    this.isOver = true;
    const order = runningOrder(step);
    if (!order[0]?.hasFinished) return;
    for (const [at, racer] of order.entries()) {
      racer.gained = POINTS[at] ?? 0;
      racer.points += racer.gained;
    }
  }

  #end(step: Step): void {
    const order = standings(step);
    const [champion] = order;
    if (!champion?.points) step.end("lost", { message: "Out of time" });
    else if (step.seats.length === 1) {
      const isCup = step.setup(setup).track === "cup";
      const message = isCup ? "Cup complete" : `Finished in ${clockFace(champion.finishedAt)}`;
      step.end("won", { message });
    } else {
      const isUpset = isBot(step, champion) && order.some((racer) => !isBot(step, racer));
      step.end(isUpset ? "lost" : "won", { winners: [champion.player] });
    }
  }

  override draw(view: View): Drawing {
    return [place(gantryArt, { x: START_LINE, y: MAP_HEIGHT / 2 }), dashboard(this, view)];
  }
}

function isBot(step: Step, { player }: Racer): boolean {
  return step.seats[player]?.type === "bot";
}
