import type { Flyer } from "@cosmic/core";
import { describe } from "@cosmic/core/internal";

/** What a number must be. */
export interface Rule {
  readonly expected: string;
  allows(value: number): boolean;
}

export const FINITE: Rule = { expected: "a finite number", allows: Number.isFinite };
export const LIMIT: Rule = { expected: "0 or more", allows: (value) => value >= 0 };
export const AMOUNT: Rule = {
  expected: "a finite number from 0 up",
  allows: (value) => value >= 0 && value < Infinity,
};
export const POSITIVE: Rule = {
  expected: "a finite number above 0",
  allows: (value) => value > 0 && value < Infinity,
};

export function fault(flyer: Flyer, field: string, problem: string): RangeError {
  return new RangeError(`${flyer.constructor.name} ${flyer.id}: ${field}: ${problem}`);
}

export function checkNumber(flyer: Flyer, field: string, value: unknown, rule: Rule): void {
  if (typeof value === "number" && rule.allows(value)) return;
  throw fault(flyer, field, `expected ${rule.expected}, found ${describe(value)}`);
}

export function checkFields<F extends Flyer>(
  flyer: F,
  rule: Rule,
  fields: readonly (keyof F & string)[],
): void {
  for (const field of fields) checkNumber(flyer, field, flyer[field], rule);
}

/** Either limit may be infinite, on its own side. */
export function checkRange<F extends Flyer>(
  flyer: F,
  min: keyof F & string,
  max: keyof F & string,
): void {
  const lowest = flyer[min] as number;
  if (lowest !== -Infinity) checkNumber(flyer, min, lowest, FINITE);
  const allows = (value: number): boolean => value >= lowest && value > -Infinity;
  checkNumber(flyer, max, flyer[max], { expected: `at least ${min}, ${lowest}`, allows });
}
