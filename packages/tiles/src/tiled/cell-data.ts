import { Gunzip, Unzlib } from "fflate";
import { Decompress as Unzstd } from "fzstd";
import { quote } from "../map/map-error.ts";
import { fromBase64 } from "./base64.ts";
import type { Fields } from "./fields.ts";

const MOST_ID = 0xffff_ffff;

/** The global tile ids in a layer or in one of its chunks, in any of Tiled's encodings. */
export function readIds(layer: Fields, holder: Fields, count: number): Uint32Array {
  const { data } = holder.raw;
  if (Array.isArray(data)) return fromList(holder, data, count);
  const text = holder.text("data");
  if (layer.choice("encoding", ["csv", "base64"]) === "csv") {
    return fromList(holder, text.match(/[^\s,]+/g)?.map(numberOrWord) ?? [], count);
  }
  const compression = layer.text("compression", "");
  let bytes: Uint8Array;
  try {
    bytes = fromBase64(text);
    if (compression) bytes = decompress(compression, bytes, 4 * count);
  } catch (cause) {
    const format = quote(compression || "base64");
    throw holder.error(`cannot read its ${format} data: ${(cause as Error).message}`, cause);
  }
  checkCount(holder, bytes.length / 4, count);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return new Uint32Array(count).map((_, at) => view.getUint32(4 * at, true));
}

function numberOrWord(word: string): number | string {
  return Number.isNaN(Number(word)) ? word : Number(word);
}

function fromList(holder: Fields, list: readonly unknown[], count: number): Uint32Array {
  const wrong = list.findIndex((id) => typeof id !== "number" || id !== (id & MOST_ID) >>> 0);
  if (wrong >= 0) {
    throw holder.error(`cell ${wrong}: expected a tile's id, found ${quote(list[wrong])}`);
  }
  checkCount(holder, list.length, count);
  return Uint32Array.from(list as number[]);
}

function checkCount(holder: Fields, found: number, count: number): void {
  if (found !== count) throw holder.error(`expected ${count} cells, found ${Math.floor(found)}`);
}

const DECODERS = { zlib: Unzlib, gzip: Gunzip, zstd: Unzstd };

/** Input is fed in slices of this size, so that little comes out before an excess is seen. */
const SLICE = 8192;

/** Stops as soon as there is more than `size`, however much more the data would give. */
function decompress(compression: string, packed: Uint8Array, size: number): Uint8Array {
  if (!Object.hasOwn(DECODERS, compression)) throw new Error("expected zlib, gzip or zstd");
  if (compression === "zstd" && zstdWindow(packed) > Math.max(size, MOST_WINDOW))
    throw excess(size);
  const bytes = new Uint8Array(size);
  let filled = 0;
  const decoder = new DECODERS[compression as keyof typeof DECODERS]((part: Uint8Array) => {
    if (filled + part.length > size) throw excess(size);
    bytes.set(part, filled);
    filled += part.length;
  });
  for (let at = 0; at < packed.length; at += SLICE) {
    decoder.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
  }
  return bytes.subarray(0, filled);
}

function excess(size: number): Error {
  return new Error(`it holds more than the layer's ${size / 4} cells`);
}

/** The largest window of zstd's ordinary levels. */
const MOST_WINDOW = 8 << 20;

/** The memory that a zstd frame's header asks for, which the decoder would take on trust. */
function zstdWindow(frame: Uint8Array): number {
  const [, , , , flags = 0, descriptor = 0] = frame;
  const isOneSegment = flags & 0x20;
  if (!isOneSegment) return 1024 * ((1 << (descriptor >> 3)) >>> 0);
  const contentSize = frame.subarray(5, 5 + (1 << (flags >> 6)));
  return contentSize.reduceRight((size, byte) => size * 256 + byte, 0);
}
