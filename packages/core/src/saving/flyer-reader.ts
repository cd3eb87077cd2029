import type { Data, SavedFlyer } from "@cosmic/state";
import type { GameStart, ObjectNote } from "@cosmic/state/internal";
import { hashData } from "@cosmic/state/internal";
import { fingerprint } from "./constants.ts";
import { labelsOf } from "./entry-names.ts";
import { Fault } from "./fault.ts";
import { applyLock } from "./locks.ts";
import { follow, isDeeplyFrozen } from "./objects.ts";
import { Reader } from "./reader.ts";
import type { ObjectSchema, RecordSchema, Schema } from "./schema.ts";
import type { Schemas } from "./schemas.ts";

/** Reads flyers, and restores what their notes describe: identity, locks and key order. */
export class FlyerReader extends Reader {
  readonly #setup: object;
  readonly #path: (string | number)[] = [];
  readonly #notes = new Map<string, ObjectNote>();
  readonly #fingerprints = new Map<object, string>();
  readonly #loaded = new Map<string, object>();
  #findConstants: (() => void) | undefined;

  /** @param findConstants Called at most once, when a frozen object is not remembered. */
  constructor(schemas: Schemas, file: GameStart, setup: object, findConstants: () => void) {
    super(schemas, file);
    this.#setup = setup;
    this.#findConstants = findConstants;
  }

  read({ id, fields, notes = [] }: SavedFlyer, schema: RecordSchema): object {
    if (this.#notes.size > 0) this.#notes.clear();
    for (const note of notes) {
      const place = JSON.stringify(note.at);
      this.#notes.set(place, { ...this.#notes.get(place), ...note });
    }
    const note = this.#noteHere();
    return applyLock(Object.assign(super.object(fields, schema, note?.keys), { id }), note?.lock);
  }

  protected override field(key: string | number, data: unknown, schema: Schema): unknown {
    if (this.#notes.size === 0) return super.field(key, data, schema);
    this.#path.push(key);
    const value = super.field(key, data, schema);
    this.#path.pop();
    return value;
  }

  protected override object(data: unknown, schema: ObjectSchema): object {
    const note = this.#noteHere();
    const [hash, ...path] = note?.constant ?? [];
    // What a migration has edited is no longer the constant.
    if (note && hash && hash === hashData(data as Data)) {
      return this.#constant(data as object, schema, note, path);
    }
    const copy = applyLock(super.object(data, schema, note?.keys), note?.lock);
    if (!note?.setup && note?.id === undefined && !schema.isConstant) return copy;
    // Originals are found by their contents, so what a migration has edited stays a copy.
    const contents = fingerprint(copy, this.#fingerprints);
    if (note?.setup) {
      const part = follow(this.#setup, note.setup);
      return part && fingerprint(part, this.#fingerprints) === contents ? part : copy;
    }
    const known = this.schemas.constants.withContents(contents)[note?.id ?? 0];
    if (known || note?.id === undefined) return known ?? copy;
    return this.#identify(`${contents} ${note.id}`, copy);
  }

  /** A class's constant: one with the same contents, or else the one in its place, retuned. */
  #constant(data: object, schema: ObjectSchema, note: ObjectNote, path: string[]): object {
    const { constants } = this.schemas;
    try {
      const contents = fingerprint(super.object(data, schema), this.#fingerprints);
      const same = constants.withContents(contents)[note.id ?? 0];
      if (same) return same;
    } catch (error) {
      // It may have gained or lost a field.
      if (!(error instanceof Fault)) throw error;
    }
    const named = constants.names.at(path, { lists: this.file.lists, trustsPlaces: false });
    if (named && constants.isKnown(named) && labelsOf(named)[0] === labelsOf(data)[0]) return named;
    throw new Fault("the constant that it held is no longer among the game's classes");
  }

  #noteHere(): ObjectNote | undefined {
    return this.#notes.size > 0 ? this.#notes.get(JSON.stringify(this.#path)) : undefined;
  }

  #identify(name: string, copy: object): object {
    const value = this.#loaded.get(name) ?? this.#recall(name, copy) ?? copy;
    this.#loaded.set(name, value);
    return value;
  }

  #recall(name: string, copy: object): object | undefined {
    const { constants } = this.schemas;
    if (!isDeeplyFrozen(copy)) return undefined;
    if (!constants.recall(name)) {
      this.#findConstants?.();
      this.#findConstants = undefined;
    }
    const original = constants.recall(name);
    // A fingerprint ignores the order of keys.
    return JSON.stringify(original) === JSON.stringify(copy) ? original : undefined;
  }
}
