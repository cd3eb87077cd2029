import type * as typesetting from "../text/typesetting.ts";

/** The code that wraps text, and sets rich text and bitmap fonts. */
export type Typesetter = typeof typesetting;

/** It is here once {@link loadTypesetter} has finished. */
export let typesetter: Typesetter | undefined;

export async function loadTypesetter(): Promise<void> {
  typesetter ??= await import("../text/typesetting.ts");
}
