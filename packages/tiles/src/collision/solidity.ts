import { Body, BoxBody, type Kind } from "@cosmic/core";
import { having } from "@cosmic/core/internal";

/**
 * How a body blocks movers. Any body may say, with a method `solidity()`. A `"oneWay"` body blocks
 * only what comes down on it.
 * @example
 * class Gate extends BoxBody {
 *   isOpen = false;
 *
 *   solidity(): Solidity {
 *     return this.isOpen ? "none" : "solid";
 *   }
 * }
 */
export type Solidity = "solid" | "oneWay" | "none";

type Blocking = Body & { solidity?(): Solidity };

/** Every class of body that has a `solidity` method. */
export const BLOCKING: Kind<Body> = /* @__PURE__ */ having<Body>("solidity", Body);

export function solidityOf(body: Blocking): Solidity {
  const solidity = body.solidity ? body.solidity() : "none";
  if (solidity === "none" || solidity === "solid" || solidity === "oneWay") return solidity;
  const expected = 'expected "solid", "oneWay" or "none"';
  throw new TypeError(`${body.constructor.name}.solidity: ${expected}, found ${solidity}`);
}

// `Mover` and `Solid` import the code that moves them. That code finds them by these empty bases,
// so that the imports make no cycle.

/** The base of `Mover`. */
export abstract class MoverBase extends BoxBody {}

/** The base of `Solid`. */
export abstract class SolidBase extends BoxBody {}

/** A `Mover` or a `Solid`. These never turn, and take their riders with them when they move. */
export function isUpright(flyer: object): flyer is BoxBody {
  return flyer instanceof MoverBase || flyer instanceof SolidBase;
}
