// The entry point of the Web Worker in which the champion thinks.
import type { Sight } from "../observation/sight.ts";
import { localAdviser } from "./adviser.ts";

const adviser = localAdviser();

globalThis.onmessage = ({ data }: MessageEvent<Sight>): void => {
  adviser.advise(data).then((advice) => postMessage(advice), reportError);
};
