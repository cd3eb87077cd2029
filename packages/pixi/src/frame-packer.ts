import type { Quad, Rectangle } from "@cosmic/render";
import { cutOut } from "@cosmic/render/canvas";
import { blankCanvas, cutOutKey, resolutionOf } from "@cosmic/render/canvas/internal";
import { LARGEST_TEXTURE, TexturePage } from "./texture-page.ts";

const PAGE_SIZE = 1024;
/** A frame with a longer side than this has a texture to itself. */
const LARGEST_PACKED = 256;
/** A frame's edge is repeated this far out, so that sampling near it cannot reach the next. */
const PADDING = 2;

/** Where a frame is, in the texture coordinates of a page. */
export interface Region extends Rectangle {
  readonly page: TexturePage;
}

/** A page that still has room. It is filled in rows, and `x`, `y` is the next free place. */
interface OpenPage {
  readonly page: TexturePage;
  readonly context: CanvasRenderingContext2D;
  readonly keys: string[];
  x: number;
  y: number;
  rowHeight: number;
}

/** Packs the frames in use into shared textures, so that any mix of sprites takes few draw calls. */
export class FramePacker {
  readonly #regions = new Map<string, Region>();
  /** By whether they are pixelated, which is a setting of a whole texture. */
  readonly #open = new Map<boolean, OpenPage>();

  /** Finds or packs a quad's frame. `scale` is pixels to the quad's unit. Retain the page. */
  regionOf(picture: CanvasImageSource, tinted: Quad, scale: number): Region {
    // Vertices carry the tint, so one copy of the frame serves every colour.
    const quad = { ...tinted, tint: undefined };
    const side = Math.max(quad.source.width, quad.source.height);
    const resolution = Math.min(resolutionOf(quad, scale), LARGEST_TEXTURE / side);
    const key = `${quad.image.pixelated} ${cutOutKey(picture, quad, resolution)}`;
    const region =
      this.#regions.get(key) ??
      this.#add(key, cutOut(picture, quad, resolution), Boolean(quad.image.pixelated));
    this.#regions.set(key, region);
    return region;
  }

  #add(key: string, frame: HTMLCanvasElement, pixelated: boolean): Region {
    const { width, height } = frame;
    if (Math.max(width, height) > LARGEST_PACKED) {
      const page = new TexturePage(frame, pixelated, () => this.#regions.delete(key));
      return { page, x: 0, y: 0, width: 1, height: 1 };
    }
    const open = this.#roomFor(width + 2 * PADDING, height + 2 * PADDING, pixelated);
    const [x, y] = [open.x + PADDING, open.y + PADDING];
    drawPadded(open.context, frame, x, y);
    open.x += width + 2 * PADDING;
    open.rowHeight = Math.max(open.rowHeight, height + 2 * PADDING);
    open.keys.push(key);
    open.page.isDirty = true;
    const share = 1 / PAGE_SIZE;
    return {
      page: open.page,
      x: x * share,
      y: y * share,
      width: width * share,
      height: height * share,
    };
  }

  #roomFor(width: number, height: number, pixelated: boolean): OpenPage {
    const open = this.#open.get(pixelated);
    if (open && open.x + width > PAGE_SIZE) {
      Object.assign(open, { x: 0, y: open.y + open.rowHeight, rowHeight: 0 });
    }
    return open && open.y + height <= PAGE_SIZE ? open : this.#openPage(pixelated);
  }

  #openPage(pixelated: boolean): OpenPage {
    const context = blankCanvas(PAGE_SIZE, PAGE_SIZE, true);
    context.imageSmoothingEnabled = false;
    const keys: string[] = [];
    const page: TexturePage = new TexturePage(context.canvas, pixelated, () => {
      for (const key of keys) this.#regions.delete(key);
      if (this.#open.get(pixelated)?.page === page) this.#open.delete(pixelated);
    });
    const open = { page, context, keys, x: 0, y: 0, rowHeight: 0 };
    this.#open.set(pixelated, open);
    return open;
  }
}

/** Draws a frame, and stretches its outermost pixels over the padding. */
function drawPadded(
  context: CanvasRenderingContext2D,
  frame: HTMLCanvasElement,
  x: number,
  y: number,
): void {
  const bands = (at: number, length: number) =>
    [
      [0, 1, at - PADDING, PADDING],
      [0, length, at, length],
      [length - 1, 1, at + length, PADDING],
    ] as const;
  for (const [left, width, toLeft, toWidth] of bands(x, frame.width)) {
    for (const [top, height, toTop, toHeight] of bands(y, frame.height)) {
      context.drawImage(frame, left, top, width, height, toLeft, toTop, toWidth, toHeight);
    }
  }
}
