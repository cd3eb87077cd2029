import type { Data, DataRecord, SavedFlyer } from "@cosmic/state";
import type { ObjectNote } from "@cosmic/state/internal";
import { hashData } from "@cosmic/state/internal";
import { fingerprint } from "./constants.ts";
import { lockOf } from "./locks.ts";
import { isDeeplyFrozen, isVector, keysAlong, type Route } from "./objects.ts";
import type { ObjectSchema, RecordSchema, Schema } from "./schema.ts";
import type { Schemas } from "./schemas.ts";
import type { Visit } from "./walker.ts";
import { Writer } from "./writer.ts";

type Remarks = Omit<ObjectNote, "at">;

/** Writes flyers, with notes on what their data alone would lose: identity, locks and key order. */
export class FlyerWriter extends Writer {
  /**
   * Changeable objects that were reached twice, through a frozen one. The first time gave no sign
   * of it, so if there are any, write the flyers again with these as `aliased`.
   */
  readonly lateAliases: Set<object> = new Set();
  readonly #aliased: ReadonlySet<object>;
  readonly #setupRoute: (value: object) => Route | undefined | false;
  readonly #path: (string | number)[] = [];
  readonly #fingerprints = new Map<object, string>();
  readonly #ids = new Map<object, number>();
  readonly #names = new Map<object, string[]>();
  readonly #counts = new Map<string, number>();
  #notes: ObjectNote[] = [];
  /** Inside an object that loading will swap for another, there is nothing to note. */
  #isMuted = false;

  /** @param setupRoute How to reach an object from the setup, or `false` if it is no part of it. */
  constructor(
    schemas: Schemas,
    setupRoute: (value: object) => Route | undefined | false,
    aliased: ReadonlySet<object> = new Set(),
  ) {
    super(schemas);
    this.#setupRoute = setupRoute;
    this.#aliased = aliased;
  }

  write(flyer: { readonly id: number }, kind: string, schema: RecordSchema): SavedFlyer {
    const saved = { kind, id: flyer.id, fields: this.flyer(flyer, schema) as DataRecord };
    if (this.#notes.length === 0) return saved;
    const notes = this.#notes;
    this.#notes = [];
    return { ...saved, notes };
  }

  protected override field(key: string | number, value: unknown, schema: Schema): Data {
    if (typeof value !== "object") return super.field(key, value, schema);
    this.#path.push(key);
    const data = super.field(key, value, schema);
    this.#path.pop();
    return data;
  }

  protected override record(
    values: unknown[],
    schema: RecordSchema,
    keys: readonly string[],
  ): Data {
    if (keys !== schema.keys && !this.#isMuted) this.#note({ keys: [...keys] });
    return super.record(values, schema, keys);
  }

  protected override object(value: object, schema: ObjectSchema, visit?: Visit<Data>): Data {
    if (this.#isMuted) return this.contents(value, schema);
    const lock = lockOf(value);
    const route = lock === "frozen" && this.#setupRoute(value);
    const isKnown = this.schemas.constants.isKnown(value);
    this.#isMuted = route !== false || isKnown || this.#ids.has(value);
    const data = this.contents(value, schema);
    this.#isMuted = false;
    if (route !== false) {
      this.#note({ lock, setup: keysAlong(route) });
    } else if (isKnown || lock === "frozen" || this.#needsId(value, schema, visit)) {
      const id = this.#idOf(value);
      const constant = isKnown && !isVector(value) && this.#nameOf(value, data);
      // Loading takes a vector that equals a constant default to be that constant.
      const isImplied = isKnown && !constant && schema.isConstant && id === 0;
      if (!isImplied) this.#note({ ...(lock && { lock }), id, ...(constant && { constant }) });
    } else if (lock) {
      this.#note({ lock });
    }
    return data;
  }

  #nameOf(constant: object, data: Data): string[] {
    const { names } = this.schemas.constants;
    const name = this.#names.get(constant) ?? [hashData(data), ...names.of(constant, this.lists)];
    this.#names.set(constant, name);
    return name;
  }

  /** Whether a changeable object is held twice, or could be mistaken for a constant. */
  #needsId(value: object, schema: ObjectSchema, visit?: Visit<Data>): boolean {
    if (this.#aliased.has(value)) return true;
    if (visit && visit.times > 1 && !isVector(value)) this.lateAliases.add(value);
    if (!schema.isConstant) return false;
    return this.schemas.constants.withContents(fingerprint(value, this.#fingerprints)).length > 0;
  }

  /** Objects with equal contents are counted: the known constants, then others as they are met. */
  #idOf(value: object): number {
    let id = this.#ids.get(value);
    if (id !== undefined) return id;
    const { constants } = this.schemas;
    const contents = fingerprint(value, this.#fingerprints);
    const known = constants.withContents(contents);
    id = known.indexOf(value);
    if (id < 0) {
      id = this.#counts.get(contents) ?? known.length;
      this.#counts.set(contents, id + 1);
      if (isDeeplyFrozen(value)) constants.remember(`${contents} ${id}`, value);
    }
    this.#ids.set(value, id);
    return id;
  }

  #note(remarks: Remarks): void {
    this.#notes.push({ at: [...this.#path], ...remarks });
  }
}
