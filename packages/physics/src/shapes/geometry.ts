import type { Collider } from "@cosmic/core/internal";
import { type Bounds, Box, BoxTree, emptyBounds } from "./box-tree.ts";
import { MassSum } from "./mass.ts";
import { Corner, lengthOf, type Piece, Surface } from "./piece.ts";

/** The first and last segments of an open chain, which may meet across the seam of a torus. */
export type ChainEnds = readonly [first: Piece, last: Piece];

/** What follows from a shape, in its body's frame. It is worked out once, and never changes. */
export class Geometry {
  readonly pieces: readonly Piece[];
  /** The same list, if it has just one piece, so that there is no need to ask which are near. */
  readonly only: readonly Piece[] | undefined;
  readonly chainEnds: readonly ChainEnds[];
  /** Its mass and its moment of inertia at a density of 1. */
  readonly area: number;
  readonly inertia: number;
  /** Its centre of mass. */
  readonly centerX: number;
  readonly centerY: number;
  readonly bounds: Bounds = emptyBounds();
  /** How far it reaches from its centre of mass. */
  reach = 0;
  /** How far it reaches from its body's position. */
  boundingRadius = 0;
  /** How far its outline moves as it turns by a radian. For a wheel that is 0. */
  swing = 0;
  /** That of its thinnest solid piece. */
  thickness = Number.POSITIVE_INFINITY;
  /** A number that differs between shapes, so that a change of shape can wake a body. */
  signature = 0;
  #tree: BoxTree | undefined;
  #colliders: readonly Collider[] | undefined;

  constructor(pieces: readonly Piece[], mass = new MassSum(), ends: readonly ChainEnds[] = []) {
    this.pieces = pieces;
    this.only = pieces.length === 1 ? pieces : undefined;
    this.chainEnds = ends;
    this.area = mass.area;
    this.centerX = mass.area && mass.momentX / mass.area;
    this.centerY = mass.area && mass.momentY / mass.area;
    this.inertia = mass.secondMoment - mass.momentX * this.centerX - mass.momentY * this.centerY;
    for (const piece of pieces) this.#measure(piece);
  }

  #measure(piece: Piece): void {
    const { corners, radius, surface } = piece;
    if (surface === Surface.Solid) this.thickness = Math.min(this.thickness, piece.thickness);
    include(this.bounds, piece);
    for (let at = 0; at < piece.end; at += Corner.Size) {
      const x = corners[at + Corner.X]!;
      const y = corners[at + Corner.Y]!;
      const distance = lengthOf(x - this.centerX, y - this.centerY);
      this.swing = Math.max(this.swing, distance);
      this.reach = Math.max(this.reach, distance + radius);
      this.boundingRadius = Math.max(this.boundingRadius, lengthOf(x, y) + radius);
      this.signature = (this.signature * 1.37 + x * 0.61 + y * 0.83 + radius + surface) % 1021;
    }
  }

  /** Its pieces, as core's queries and contacts take them. */
  get colliders(): readonly Collider[] {
    this.#colliders ??= this.pieces.map(({ points, radius }) => {
      const corners = points.flatMap(({ x, y }) => [x, y]);
      return { corners, rounding: radius, travelX: 0, travelY: 0 };
    });
    return this.#colliders;
  }

  /** The pieces that may reach into a box, always in the same order. */
  near(bounds: Bounds): readonly Piece[] {
    const { pieces } = this;
    if (pieces.length === 0) return pieces;
    this.#tree ??= treeOf(pieces);
    const count = this.#tree.search(bounds);
    const found: Piece[] = [];
    for (let at = 0; at < count; at++) found.push(pieces[this.#tree.found[at]!]!);
    return found;
  }
}

function include(bounds: Bounds, { corners, end, radius }: Piece): void {
  for (let at = 0; at < end; at += Corner.Size) {
    bounds.left = Math.min(bounds.left, corners[at + Corner.X]! - radius);
    bounds.top = Math.min(bounds.top, corners[at + Corner.Y]! - radius);
    bounds.right = Math.max(bounds.right, corners[at + Corner.X]! + radius);
    bounds.bottom = Math.max(bounds.bottom, corners[at + Corner.Y]! + radius);
  }
}

function treeOf(pieces: readonly Piece[]): BoxTree {
  const boxes = new Float64Array(pieces.length * Box.Size);
  for (const [at, piece] of pieces.entries()) {
    const box = emptyBounds();
    include(box, piece);
    boxes.set([box.left, box.top, box.right, box.bottom], at * Box.Size);
  }
  const tree = new BoxTree();
  tree.update(boxes, Int32Array.from(pieces.keys()), pieces.length);
  return tree;
}
