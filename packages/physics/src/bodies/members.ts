import type { Step } from "@cosmic/core";
import { withLength, withRoom } from "../arrays.ts";
import { fault } from "../faults.ts";
import { Box } from "../shapes/box-tree.ts";
import type { Conditions } from "../units.ts";
import { Member, Motion } from "./member.ts";
import { RigidBody } from "./rigid-body.ts";
import { SURVEY, Surroundings, type Survey } from "./surroundings.ts";

/** What is remembered of a body between steps, to tell when rules have changed it. */
enum Memory {
  Id,
  X,
  Y,
  Angle,
  Signature,
  RestTime,
  Island,
  WasActive,
  Size,
}

/** A world's rigid bodies during one step, oldest first. */
export class Members {
  readonly all: Member[] = [];
  count = 0;
  survey: Survey | undefined;
  /** Those that are active, oldest first. */
  readonly active: Member[] = [];
  /** Whether a body that was at rest has left, or may have lost its contacts in some other way. */
  isStirred = false;
  hasSleepers = false;
  /** Whether any body has an `ignores` method. */
  hasFilters = false;
  /** One more body than `count`, which never moves, stands for the map. */
  motions = new Float64Array(0);
  boxes = new Float64Array(0);
  /** A hash table from ids to places, with open addressing. */
  #places = new Int32Array(0);
  #isIndexed = false;
  #activeCount = 0;
  readonly #islandsToWake = new Set<number>();

  read(step: Step, memory: Float64Array, conditions: Conditions): void {
    const [surroundings, another] = step.every(Surroundings);
    if (another)
      throw fault(another, "id", `a world has one of these, which is ${surroundings?.id}`);
    const survey = surroundings?.[SURVEY](step);
    const bodies = withStandIns(step.every(RigidBody), survey?.standIns ?? []);
    this.survey = survey;
    const { all } = this;
    while (all.length <= bodies.length) all.push(new Member(all.length));
    this.count = bodies.length;
    this.#activeCount = 0;
    this.isStirred = false;
    this.hasSleepers = false;
    this.hasFilters = false;
    this.#isIndexed = false;
    this.#islandsToWake.clear();
    let at = 0;
    for (let index = 0; index < bodies.length; index++) {
      const member = all[index]!;
      const body = bodies[index]!;
      member.read(body, conditions, body === surroundings ? survey?.ground : undefined);
      if (survey && member.isDynamic) member.signature += member.groundNear(survey);
      // A stand-in has no speed if what it stands for is paused.
      member.isPaused = step.isPaused(body) && !survey?.standIns.includes(body);
      for (; at < memory.length && memory[at]! < member.id; at += Memory.Size)
        this.#lose(memory, at);
      const isKnown = at < memory.length && memory[at] === member.id;
      this.#recall(member, memory, isKnown ? at : -1);
      if (isKnown) at += Memory.Size;
    }
    for (; at < memory.length; at += Memory.Size) this.#lose(memory, at);
    this.active.length = this.#activeCount;
  }

  #lose(memory: Float64Array, at: number): void {
    if (!memory[at + Memory.WasActive]) this.isStirred = true;
    if (memory[at + Memory.Island]) this.#islandsToWake.add(memory[at + Memory.Island]!);
  }

  #recall(member: Member, memory: Float64Array, at: number): void {
    const { body } = member;
    const isChanged =
      at < 0 ||
      memory[at + Memory.X] !== member.x ||
      memory[at + Memory.Y] !== member.y ||
      memory[at + Memory.Angle] !== member.angle ||
      memory[at + Memory.Signature] !== member.signature;
    const speed = Math.abs(body.vx) + Math.abs(body.vy) + Math.abs(body.spin);
    const push = Math.abs(body.forceX) + Math.abs(body.forceY) + Math.abs(body.torque);
    const { damping, spinDamping } = body;
    const isSound = speed + push + damping + spinDamping < Infinity && damping >= 0;
    if (isChanged || !isSound || spinDamping < 0) member.check();

    member.isDisturbed = isChanged || push > 0;
    const isRestless = member.isDisturbed || !body.canSleep;
    member.island = at < 0 ? 0 : memory[at + Memory.Island]! | 0;
    member.restTime = isRestless ? 0 : memory[at + Memory.RestTime]!;
    if (member.island && (isRestless || speed > 0 || !body.isAsleep)) this.wake(member);
    member.isFree = member.isDynamic && !member.island && !member.isPaused;
    const isDriven = !member.isDynamic && !body.isFixed && speed > 0 && !member.isPaused;
    member.isMoving = member.isFree || isDriven;
    member.isActive = member.isMoving || isChanged;
    if (member.isActive) this.active[this.#activeCount++] = member;
    if (member.island) this.hasSleepers = true;
    if (body.ignores) this.hasFilters = true;
    if (member.isActive && at >= 0 && !memory[at + Memory.WasActive]) this.isStirred = true;
  }

  /** Asks for a body to be woken, with all that fell asleep with it. */
  wake(member: Member | undefined): void {
    if (member?.island) this.#islandsToWake.add(member.island);
  }

  /** Wakes those that were asked for, and says whether there were any. */
  wakeIslands(): boolean {
    if (this.#islandsToWake.size === 0) return false;
    this.isStirred = true;
    this.active.length = 0;
    for (let index = 0; index < this.count; index++) {
      const member = this.all[index]!;
      if (member.island && this.#islandsToWake.has(member.island)) {
        member.island = 0;
        member.restTime = 0;
        member.isFree = member.isDynamic && !member.isPaused;
        if (member.isFree) member.isMoving = member.isActive = true;
      }
      if (member.isActive) this.active.push(member);
    }
    this.#islandsToWake.clear();
    return true;
  }

  prepare(conditions: Conditions): void {
    const { count } = this;
    this.motions = withRoom(this.motions, (count + 1) * Motion.Size);
    this.boxes = withRoom(this.boxes, count * Box.Size);
    const { motions, boxes } = this;
    motions.fill(0, 0, (count + 1) * Motion.Size);
    for (let index = 0; index <= count; index++) motions[index * Motion.Size + Motion.Cos] = 1;
    for (let index = 0; index < count; index++)
      this.all[index]!.prepare(motions, boxes, conditions);
  }

  withId(id: number): Member | undefined {
    if (!this.#isIndexed) this.#index();
    const places = this.#places;
    for (let slot = id; ; slot++) {
      const place = places[slot & (places.length - 1)]!;
      if (place < 0) return undefined;
      if (this.all[place]!.id === id) return this.all[place];
    }
  }

  #index(): void {
    const size = 4 << (32 - Math.clz32(this.count));
    if (this.#places.length !== size) this.#places = new Int32Array(size);
    const places = this.#places.fill(-1);
    for (let index = 0; index < this.count; index++) {
      let slot = this.all[index]!.id;
      while (places[slot & (size - 1)]! >= 0) slot++;
      places[slot & (size - 1)] = index;
    }
    this.#isIndexed = true;
  }

  /** Ends the step for each body, and gives what the next step needs. It may reuse `memory`. */
  remember(memory: Float64Array): Float64Array {
    const next = withLength(memory, this.count * Memory.Size);
    for (let index = 0; index < this.count; index++) {
      const member = this.all[index]!;
      const { body } = member;
      const at = index * Memory.Size;
      body.isAsleep = member.island !== 0;
      if (!member.isPaused) body.forceX = body.forceY = body.torque = 0;
      next[at + Memory.Id] = member.id;
      next[at + Memory.X] = body.x;
      next[at + Memory.Y] = body.y;
      next[at + Memory.Angle] = body.angle;
      next[at + Memory.Signature] = member.signature;
      next[at + Memory.RestTime] = member.restTime;
      next[at + Memory.Island] = member.island;
      next[at + Memory.WasActive] = member.isActive ? 1 : 0;
    }
    return next;
  }
}

function withStandIns(
  bodies: readonly RigidBody[],
  standIns: readonly RigidBody[],
): readonly RigidBody[] {
  return standIns.length === 0 ? bodies : [...bodies, ...standIns].sort((a, b) => a.id - b.id);
}
