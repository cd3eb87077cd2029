import { type GameEvent, type Input, loadWorld, Recorder, type World } from "@cosmic/core";
import { messageOf, readReplay } from "@cosmic/state/internal";
import { EventReader } from "../protocol/events.ts";
import type { MatchNews } from "../protocol/messages.ts";
import { OnlineError } from "../protocol/online-error.ts";
import {
  REFEREED_PING_EVERY,
  type RefereeNews,
  readNews,
  type Sight,
} from "../protocol/refereed.ts";
import type { MatchContext, PeerMatch } from "./match.ts";
import { Outbox } from "./outbox.ts";

/** A hidden tab keeps the events of this many steps for when it is shown again. */
const MOST_WAITING = 64;

/** A match that a server steps. This peer sends its moves, and draws the worlds that come back. */
export class DrawnMatch implements PeerMatch {
  readonly number: number;
  readonly inputDelay = 0;
  readonly isBehind = false;
  readonly isRecap = false;
  world: World;
  readonly #context: MatchContext;
  readonly #reader: EventReader;
  readonly #outbox: Outbox;
  /** The steps that have come since the last update. */
  readonly #waiting: Sight[] = [];
  #events: GameEvent[];
  #recorder: Recorder | undefined;
  #news: RefereeNews;
  #startsAt: number;
  #steppedAt = Number.NEGATIVE_INFINITY;

  /** @throws {@link OnlineError} if this copy of the game cannot read the server's world. */
  constructor(
    context: MatchContext,
    [, number, startsAt, body]: Extract<MatchNews, { 0: "drawn" }>,
  ) {
    this.number = number;
    this.#context = context;
    context.link.pingEvery = REFEREED_PING_EVERY;
    this.#startsAt = startsAt;
    this.#reader = new EventReader(context.game);
    this.#outbox = new Outbox(context.game.controls, (move) =>
      context.link.send(["referee", number, move]),
    );
    this.#news = readNews(body);
    const sight = this.#news.sight ?? { save: "", events: [] };
    this.world = this.#load(sight);
    this.#recorder = this.#recorderOf(sight, this.world);
    this.#events = this.#reader.read(sight.events);
    this.#outbox.settle(this.#news);
  }

  get confirmed(): World {
    return this.world;
  }

  /** Until a game with secrets ends, it holds only the world that this peer sees. */
  get recorder(): Recorder {
    this.#recorder ??= new Recorder(this.world);
    return this.#recorder;
  }

  get received(): number {
    return this.#news.steps;
  }

  get isFinished(): boolean {
    return !!this.world.ending || this.world.steps >= (this.#context.options.steps ?? Infinity);
  }

  /** The server's world is the only one, so there is nothing to disagree with. */
  get isAgreed(): boolean {
    return this.isFinished;
  }

  get hasStepsInHand(): boolean {
    return !this.isFinished && this.#waiting.length > 0;
  }

  get waitingFor(): readonly number[] {
    return this.#news.waitingFor.filter(
      (seat) => !this.#outbox.hasAnswered(seat, this.#news.steps),
    );
  }

  get countdown(): number {
    const isEarly = this.world.steps === 0 && this.world.rate !== "turns";
    return (isEarly && this.#secondsUntil(this.#startsAt)) || 0;
  }

  get turnSecondsLeft(): number | undefined {
    const { deadline } = this.#news;
    return deadline === null ? undefined : this.#secondsUntil(deadline);
  }

  get blend(): number {
    const { terms, options } = this.#context;
    if (terms.rate === "turns" || this.isFinished) return 1;
    return Math.min(1, ((options.now() - this.#steppedAt) * terms.rate) / 1000);
  }

  handle(message: MatchNews): void {
    if (message[0] !== "drawn" && message[0] !== "referee") return;
    this.#news = readNews(message.at(-1));
    const { sight } = this.#news;
    if (sight && this.#waiting.push(sight) > MOST_WAITING) this.#waiting.shift();
    this.#outbox.settle(this.#news);
    if (message[0] !== "drawn") return;
    this.#startsAt = message[2];
    this.#outbox.resend();
  }

  /** Moves are sent again once the server has said which it has. */
  resume(): void {}

  /** The server keeps the time, so a hidden tab has nothing to do. */
  poll(): void {}

  update(seats: readonly number[], player: number | undefined): GameEvent[] {
    const { terms, options } = this.#context;
    while (this.hasStepsInHand) this.#show(this.#waiting.shift() as Sight);
    const isTurns = terms.rate === "turns";
    for (const seat of this.isFinished ? [] : seats) {
      // With secrets the server plays the bots, whose hands this peer is not shown.
      if (terms.hasSecrets && seat !== player) continue;
      if (isTurns && !this.#news.waitingFor.includes(seat)) continue;
      if (this.#outbox.hasAnswered(seat, this.world.steps)) continue;
      const input = options.input(this.world, seat);
      if (!isTurns) this.#outbox.hold(seat, this.world.steps, input);
      else if (input !== undefined) this.#outbox.add(seat, this.world.steps, input);
    }
    return this.#events.splice(0);
  }

  #show(sight: Sight): void {
    const { options } = this.#context;
    const world = this.#load(sight);
    if (world.steps > this.world.steps) {
      options.beforeStep?.(this.world);
      this.#steppedAt = options.now();
    }
    this.#recorder = this.#recorderOf(sight, world);
    this.world = world;
    this.#events.push(...this.#reader.read(sight.events));
  }

  /** Without secrets this peer records the match as it goes, for as long as it gets the same world. */
  #recorderOf({ replay, inputs }: Sight, world: World): Recorder | undefined {
    const { game, terms } = this.#context;
    if (replay !== undefined) return new Recorder(world, readReplay(game, replay));
    if (terms.hasSecrets) return undefined;
    const own = this.#recorder;
    if (inputs && own?.world.steps === world.steps - 1) own.step(...(inputs as Input[]));
    return own?.world.hash() === world.hash() ? own : new Recorder(world.clone());
  }

  #load({ save }: Sight): World {
    try {
      return loadWorld(this.#context.game, save);
    } catch (error) {
      const words = `This copy of the game differs from the server's. Reload the page. (${messageOf(error)})`;
      const failure = new OnlineError("other-game", words);
      // Ending the link without leaving keeps the seat for the reloaded page.
      this.#context.link.end(failure);
      throw failure;
    }
  }

  #secondsUntil(time: number): number | undefined {
    const { link, options } = this.#context;
    const seconds = (time - link.clock.read(options.now())) / 1000;
    return Number.isFinite(seconds) ? Math.max(0, seconds) : undefined;
  }
}
