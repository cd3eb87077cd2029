import type { Shape } from "@cosmic/render";
import { type Container, Graphics, type GraphicsContext, type Texture } from "pixi.js";

/** What was built for a shape, in device pixels. */
export interface Artwork {
  readonly context: GraphicsContext;
  readonly texture?: Texture;
}

/** The most frames that a look waits to be drawn again. */
const LONGEST_WAIT = 240;
const SPARE_NODES = 16;

/**
 * One distinct shape: its geometry, and the nodes that share it. A node never changes its look,
 * because leaving a context costs PixiJS time in proportion to all the nodes that share it.
 */
export class Look {
  readonly snaps: boolean;
  destroyed = false;
  private readonly nodes: Graphics[] = [];
  private taken = 0;
  private visible = 0;
  private framesDrawn = 0;
  private framesIdle = 0;

  constructor(
    readonly shape: Shape,
    readonly detail: number,
    private readonly artwork: Artwork,
    private readonly root: Container,
  ) {
    this.snaps = shape.type === "text";
  }

  /** A node that shows this look, for the rest of the frame. */
  takeNode(): Graphics {
    const node = this.nodes[this.taken] ?? this.addNode();
    if (this.taken++ >= this.visible) node.visible = true;
    return node;
  }

  /** Hides the nodes that nobody took, and lets go of what has been idle for long. */
  endFrame(): void {
    const { nodes, taken } = this;
    if (taken < this.visible) {
      for (const node of nodes.slice(taken, this.visible)) node.visible = false;
    }
    this.visible = taken;
    this.taken = 0;
    // A few at a time, so that the end of a swarm causes no stutter.
    if (nodes.length > 2 * taken + SPARE_NODES) {
      for (const node of nodes.splice(-SPARE_NODES)) node.destroy();
    }
    if (taken > 0) {
      this.framesDrawn++;
      this.framesIdle = 0;
    } else if (++this.framesIdle > this.patience) this.destroy();
  }

  destroy(): void {
    this.destroyed = true;
    // The context first: it drops all its listeners at once, where each node would search for its own.
    this.artwork.context.destroy();
    for (const node of this.nodes.splice(0)) node.destroy();
    this.artwork.texture?.destroy(true);
  }

  /** A shape that changes every frame leaves a trail of looks, which must not pile up. */
  private get patience(): number {
    return Math.min(4 * this.framesDrawn, LONGEST_WAIT);
  }

  private addNode(): Graphics {
    const node = this.root.addChild(new Graphics(this.artwork.context));
    this.nodes.push(node);
    return node;
  }
}
