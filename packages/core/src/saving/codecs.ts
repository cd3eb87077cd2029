import { Vector } from "@cosmic/math";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import { Flyer } from "../flyers/flyer.ts";
import { Timer } from "../time/timer.ts";
import {
  type Codec,
  checkStorable,
  listCodec,
  numberCodec,
  plainCodec,
  recordCodec,
} from "./codec.ts";
import { Fault, under, validate } from "./fault.ts";
import { looseCodec } from "./loose-codec.ts";

/**
 * Standard Schema validators for the fields whose defaults cannot show their type: unions,
 * empty lists, null and ranges. A class names them in a static `validators`; subclasses add more.
 * @example
 * class Rock extends Body {
 *   static validators: Validators = { size: v.picklist(["large", "small"]) };
 *   size: "large" | "small" = "large";
 * }
 */
export type Validators = Readonly<Record<string, StandardSchemaV1>>;

type Class = new () => object;

/** Works out how to save each of a game's classes, from the defaults of a new one. */
export class Codecs {
  readonly loose: Codec;
  readonly #byClass = new Map<Class, Codec>();

  constructor(parts: Readonly<Record<string, Class>> = {}) {
    const named = new Map<string, Class>(Object.entries({ Vector, Timer, ...parts }));
    this.loose = looseCodec(named, (part) => this.of(part));
  }

  of(create: Class): Codec {
    const codec = this.#byClass.get(create) ?? this.#forRecord(new create());
    this.#byClass.set(create, codec);
    return codec;
  }

  #forRecord(sample: object): Codec {
    const validators = validatorsOf(sample.constructor);
    const fields = new Map<string, Codec>();
    for (const name of Object.keys(validators)) {
      if (!Object.hasOwn(sample, name))
        throw under(name, new Fault("has a validator but no default"));
    }
    for (const [name, value] of Object.entries(sample)) {
      if (name === "id" && sample instanceof Flyer) continue;
      const validator = Object.hasOwn(validators, name) && validators[name];
      try {
        fields.set(name, validator ? this.#validated(validator) : this.#like(value));
      } catch (error) {
        throw under(name, error);
      }
    }
    return recordCodec(sample, fields);
  }

  #like(sample: unknown): Codec {
    const type = typeof sample;
    if (type === "number") return numberCodec;
    if (type === "string" || type === "boolean") return plainCodec(type);
    if (sample !== null) checkStorable(sample);
    if (sample === null || Object.keys(sample).length === 0) {
      throw new Fault("its default does not show its type; name one in the static `validators`");
    }
    return Array.isArray(sample) ? listCodec(this.#like(sample[0])) : this.#forRecord(sample);
  }

  /** A validator only judges. Its output is not kept, since it may have lost a value's class. */
  #validated(validator: StandardSchemaV1): Codec {
    const { loose } = this;
    return {
      encode(value, seen, depth) {
        const data = loose.encode(value, seen, depth);
        validate(validator, value);
        return data;
      },
      decode(data) {
        const value = loose.decode(data);
        validate(validator, value);
        return value;
      },
    };
  }
}

function validatorsOf(create: unknown): Validators {
  if (typeof create !== "function") return {};
  const own = (create as { validators?: Validators }).validators;
  return { ...validatorsOf(Object.getPrototypeOf(create)), ...own };
}
