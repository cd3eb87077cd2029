/**
 * Cosmic's own classes that a field may hold under a validator, by the name that saves use. Each
 * adds itself when it is defined, so a game that does not use one does not download it.
 */
export const builtInParts: Map<string, new () => object> = /* @__PURE__ */ new Map();
