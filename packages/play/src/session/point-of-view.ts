import { type GameEvent, messageEvent, type World } from "@cosmic/core";
import { hasSecrets, isFor } from "@cosmic/core/internal";
import type { Activity } from "../activities/activity.ts";
import { LocalGame } from "../activities/local-game.ts";
import type { LogLine } from "../log.ts";
import { HUMAN } from "../seats/lineup.ts";
import { gameBehind, matchIn, type State } from "./state.ts";

/** Whose picture, sounds and messages this screen has: its people's, or those of someone followed. */
export class PointOfView {
  readonly #session: { readonly state: State };
  #followed: number | undefined;
  /** In a game with secrets, the one of several people who has the device. */
  #holder: number | undefined;
  /** What was said to people while somebody else had it. */
  #unheard: GameEvent[] = [];
  #log: { all: readonly LogLine[]; key: string; own: readonly LogLine[] } | undefined;
  readonly #named = new WeakMap<LogLine, LogLine>();

  constructor(session: { readonly state: State }) {
    this.#session = session;
  }

  /** With none, only what everyone may know is shown. */
  get players(): readonly number[] {
    const { state } = this.#session;
    const veil = state.activity?.world.simulation.veil;
    if (veil) return [veil.player];
    if (this.#sharedGame) return this.awaited === undefined ? this.controlled : [];
    const people = matchIn(state)?.lineup.people ?? [];
    if (people.length > 0) return people;
    const own = state.type === "replay" && state.activity.seats.indexOf(HUMAN);
    const source = state.type === "replay" ? state.activity.source?.lineup.people[0] : undefined;
    return [this.#followed ?? source ?? Math.max(own || 0, 0)];
  }

  /** The players whom this machine's controls work. */
  get controlled(): readonly number[] {
    if (this.#sharedGame) return this.#holder === undefined ? [] : [this.#holder];
    return matchIn(this.#session.state)?.lineup.people ?? [];
  }

  /** The person to whom the device must be passed before the game goes on, if any. */
  get awaited(): number | undefined {
    const game = this.#sharedGame;
    if (!game || game.world.ending) return undefined;
    const due = game.lineup.people.filter((player) => game.world.choices(player).length > 0);
    return this.#holder !== undefined && due.includes(this.#holder) ? undefined : due[0];
  }

  /** Gives the device to whoever is awaited, with what they have not yet been told. */
  handOver(): string[] {
    this.#holder = this.awaited ?? this.#holder;
    const unheard = this.#unheard;
    this.#unheard = unheard.filter(({ to }) => to !== this.#holder);
    return unheard.flatMap((event) =>
      event.to === this.#holder && messageEvent.is(event) ? event.text : [],
    );
  }

  /** The name of who is followed, where nobody here is playing and there are others to follow. */
  get followed(): string | undefined {
    const { state } = this.#session;
    const world = state.activity?.world;
    const isWatching = /^(bot|watching|replay)$/.test(state.activity?.mode ?? "");
    if (!world || !isWatching || world.players < 2 || this.#isGuarded(world)) return undefined;
    return world.seats[this.players[0] ?? 0]?.name;
  }

  /** Follows whoever has the next seat that is not empty. */
  followNext(): void {
    const seats = this.#session.state.activity?.world.seats ?? [];
    if (this.followed === undefined) return;
    const [now = 0] = this.players;
    const round = seats.map((_, ahead) => (now + ahead + 1) % seats.length);
    this.#followed = round.find((player) => seats[player]?.type !== "empty");
  }

  /** Starts afresh, for another game or replay. */
  reset(isSameGame: boolean): void {
    this.#followed = undefined;
    if (isSameGame) return;
    this.#holder = undefined;
    this.#unheard = [];
  }

  /** Those of a step's events that are for this screen. */
  receive(events: readonly GameEvent[]): readonly GameEvent[] {
    if (events.every(({ to }) => to === undefined)) return events;
    const { players } = this;
    const waiting = this.#sharedGame?.lineup.people.filter((each) => !players.includes(each)) ?? [];
    this.#unheard.push(...events.filter(({ to }) => to !== undefined && waiting.includes(to)));
    return events.filter((event) => isFor(event, ...players));
  }

  /** A message as this screen shows it: where several people read it, with whose it is. */
  addressed({ text, to }: { readonly text: string; readonly to?: number | undefined }): string {
    const isShared = to !== undefined && this.players.length > 1;
    return isShared ? `${this.#session.state.activity?.world.seats[to]?.name}: ${text}` : text;
  }

  /** The lines of the log that are for this screen. It is the same list until they change. */
  get log(): readonly LogLine[] | undefined {
    const activity: Activity | undefined = this.#session.state.activity;
    const all = activity?.log;
    if (!all) return undefined;
    const { players } = this;
    if (this.#log?.all !== all || this.#log.key !== players.join()) {
      const own = all.filter(({ to }) => to === undefined || players.includes(to));
      const named = players.length > 1 ? own.map((line) => this.#withName(line)) : own;
      this.#log = { all, key: players.join(), own: named };
    }
    return this.#log.own;
  }

  #withName(line: LogLine): LogLine {
    const named = this.#named.get(line) ?? { ...line, text: this.addressed(line) };
    this.#named.set(line, named);
    return named;
  }

  /** A game with secrets in which several people make their choices on this one screen. */
  get #sharedGame(): LocalGame | undefined {
    const game = gameBehind(this.#session.state);
    if (!(game instanceof LocalGame) || game.lineup.people.length < 2) return undefined;
    const hasChoices = Object.values(game.world.game.controls).some(
      ({ type }) => type === "choice",
    );
    return hasChoices && !game.world.ending && hasSecrets(game.world.game) ? game : undefined;
  }

  /** Whether following somebody would show secrets of a game that people are still playing. */
  #isGuarded(world: World): boolean {
    const game = gameBehind(this.#session.state);
    const isOn = !!game && game.mode !== "bot" && !game.recorder.world.ending;
    return !!world.simulation.veil || (isOn && hasSecrets(world.game));
  }
}
