import type { Census, Step } from "@cosmic/core";
import { hashData, isRecord, messageOf } from "@cosmic/core/internal";
import { Story } from "inkjs";
import { type Container, Contents } from "./contents.ts";

/** What an ink variable holds, as the rules see it. A list is its items' names, with commas. */
export type InkValue = number | string | boolean;

// Written as a method, so that a function may say which types it expects.
type Table<First> = Readonly<
  Record<string, { call(first: First, ...values: InkValue[]): unknown }["call"]>
>;

/** The story's `EXTERNAL` functions, by name. Each is given the world, and then ink's arguments. */
export interface InkFunctions {
  /** Those that change the world. Each call is made once, when the player has read up to it. */
  readonly actions?: Table<Step>;
  /** Those that only look. ink calls them early, and maybe twice, to see if choices come next. */
  readonly queries?: Table<Census>;
}

/** A compiled ink story, which never changes. Make one with {@link inkStory}. */
export class InkStory {
  /** Tells this text of the story from any other, for replays and online play. */
  readonly fingerprint: string;
  /** @internal The names of its `VAR`s. */
  readonly variables: readonly string[];
  readonly #contents: Contents;
  readonly #runtime: Story;
  readonly #beginning: string;
  /** The state that the runtime holds. All worlds share it, and each loads its own to use it. */
  #loaded: string | undefined;
  #step: Step | undefined;

  /** @internal */
  constructor(json: Record<string, unknown>, { actions = {}, queries = {} }: InkFunctions) {
    this.fingerprint = hashData(JSON.stringify(json));
    this.#runtime = compiledOnly(() => new Story(JSON.stringify(json)));
    this.#contents = new Contents(json.root as Container);
    this.#runtime.allowExternalFunctionFallbacks = true;
    for (const [name, call] of Object.entries({ ...actions, ...queries })) {
      this.#runtime.BindExternalFunctionGeneral(
        name,
        (values) => returned(call(this.#step as Step, ...values.map(plain))),
        Object.hasOwn(queries, name),
      );
    }
    this.#runtime.ValidateExternalBindings();
    // inkjs takes a seed from the clock. A world gives it one of its own.
    this.#runtime.state.storySeed = 0;
    this.#beginning = stateOf(this.#runtime);
    this.variables = Object.keys(JSON.parse(this.#beginning).variablesState);
  }

  /** @internal */
  get contents(): Contents {
    return this.#contents;
  }

  /** @internal Looks at a state. The empty one is the story's beginning. */
  read<Result>(state: string, look: (story: Story) => Result): Result {
    // An external function sees the story as it is in mid-line.
    if (!this.#step && this.#loaded !== state) {
      this.#loaded = undefined;
      this.#runtime.ResetErrors();
      this.#runtime.state.LoadJson(state || this.#beginning);
      this.#loaded = state;
    }
    return look(this.#runtime);
  }

  /** @internal Gives the state that follows from changing one. */
  change(state: string, edit: (story: Story) => void, step?: Step): string {
    if (this.#step) {
      edit(this.#runtime);
      return state;
    }
    // Loading afresh makes a world that has been reloaded go exactly the same way.
    this.#loaded = undefined;
    return this.read(state, (story) => {
      [this.#loaded, this.#step] = [undefined, step];
      try {
        edit(story);
        return stateOf(story);
      } finally {
        this.#step = undefined;
      }
    });
  }
}

/**
 * Reads a story that Inky, inklecate or inkjs has compiled to JSON. List it in the game's `resources`.
 * @throws Error if it is not such a story, or if an `EXTERNAL` function is missing.
 * @example inkStory(json, { actions: { give: (step, item) => step.first(Bag)?.add(item) } })
 */
export function inkStory(compiled: string | object, functions: InkFunctions = {}): InkStory {
  // Trimming also removes the byte order mark that inklecate writes.
  const json: unknown =
    typeof compiled === "string" ? compiledOnly(() => JSON.parse(compiled.trim())) : compiled;
  const stray = Object.keys(functions).find((key) => key !== "actions" && key !== "queries");
  if (stray) throw new TypeError(`expected { actions, queries }, found "${stray}" beside them`);
  if (isRecord(json) && "inkVersion" in json && Array.isArray(json.root)) {
    return new InkStory(json, functions);
  }
  throw new TypeError(`expected a compiled ink story, found JSON of something else; ${CURE}`);
}

const CURE = 'use "Export to JSON" in Inky, or run: npx inkjs-compiler story.ink';

function compiledOnly<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new TypeError(`expected a compiled ink story (${messageOf(error)}); ${CURE}`);
  }
}

/** inkjs leaves out a variable that has its first value, so an edit of that would change a save. */
function stateOf({ state, variablesState }: Story): string {
  const settings: { dontSaveDefaultValues: boolean } =
    Object.getPrototypeOf(variablesState).constructor;
  const before = settings.dontSaveDefaultValues;
  settings.dontSaveDefaultValues = false;
  try {
    return state.toJson();
  } finally {
    settings.dontSaveDefaultValues = before;
  }
}

export function plain(value: unknown): InkValue {
  return typeof value === "number" || typeof value === "boolean" ? value : String(value);
}

/** ink cannot take an object, such as the flyer that `step.add` gives back. */
function returned(value: unknown): unknown {
  return typeof value === "object" ? undefined : value;
}
