// For the cosmic command.
export { MAX_STATE_BYTES } from "./course/state-file.ts";
export { PRESETS } from "./maps/generate.ts";
export { VARIANTS } from "./variants/variant.ts";
