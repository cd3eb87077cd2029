import { isRecord } from "@cosmic/core/internal";
import { join } from "./contents.ts";

/**
 * What a path in inkjs's state is for.
 * - `"count"`: a container whose visits are counted. It can be done without.
 * - `"trace"`: where the story has been, which can also be done without.
 * - `"target"`: a container that a choice or a variable leads to.
 * - `"instruction"`: an instruction that the story is at.
 */
export type PathUse = "count" | "trace" | "target" | "instruction";

/** Gives a path's replacement, or `undefined` to drop it. */
export type PathMapper = (path: string, use: PathUse) => string | undefined;

type Fields = Record<string, unknown>;

/** A copy of inkjs's state in which every path into the story has been replaced. */
export function mapPaths(state: unknown, map: PathMapper): unknown {
  const counts = (table: unknown): Fields =>
    Object.fromEntries(
      Object.entries(table ?? {}).flatMap(([path, count]) => {
        const moved = map(path, "count");
        return moved === undefined ? [] : [[moved, count]];
      }),
    );

  function visit(value: unknown, key: string, isWaiting: boolean): unknown {
    if (Array.isArray(value)) return value.map((item) => visit(item, "", isWaiting));
    if (typeof value === "string") {
      if (key === "previousContentObject") return map(value, "trace");
      if (key === "originalChoicePath") return map(value, "trace") ?? "";
      return key === "targetPath" || key === "^->" ? map(value, "target") : value;
    }
    if (!isRecord(value)) return value;
    if (key === "visitCounts" || key === "turnIndices") return counts(value);
    if (key === "$r") return { "^->": map(String(value["^->"]), "trace") ?? "" };
    const fields = Object.entries(value).map(([name, inner]) => {
      // Variables may have any name, and only a divert among their values holds a path.
      const isText = typeof inner === "string" && (key === "variablesState" || key === "temp");
      return [name, isText ? inner : visit(inner, name, isWaiting || name === "choiceThreads")];
    });
    const copy: Fields = Object.fromEntries(fields);
    if (Array.isArray(copy.callstack) && "threadIndex" in copy) {
      copy.callstack = copy.callstack.map((frame, at, { length }) =>
        moveFrame(frame, map, at < length - 1 ? "caller" : isWaiting ? "waiting" : "running"),
      );
    }
    return copy;
  }
  return visit(state, "", false);
}

/**
 * A caller points at its call. The running frame points at what comes next, so it is placed after
 * what it has just done, and a line that has been added there is shown. A choice's own frame is
 * replaced when the choice is taken.
 */
function moveFrame(frame: Fields, map: PathMapper, role: "caller" | "running" | "waiting"): Fields {
  const { cPath, idx, ...rest } = frame;
  if (typeof cPath !== "string" || typeof idx !== "number") return frame;
  if (role !== "waiting" && (idx < 0 || (idx === 0 && role === "running"))) {
    return { ...frame, cPath: map(cPath, "target") };
  }
  const behind = role === "running" ? 1 : 0;
  const moved = map(join(cPath, idx - behind), role === "waiting" ? "trace" : "instruction");
  if (moved === undefined) return rest;
  const dot = moved.lastIndexOf(".");
  const index = Number(moved.slice(dot + 1));
  return { ...frame, cPath: moved.slice(0, Math.max(dot, 0)), idx: (index || 0) + behind };
}
