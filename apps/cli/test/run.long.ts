import { test } from "vitest";
import { expectSameEnd } from "./support/runs.ts";

test.each([
  ["crater-rally", 150],
  ["ion-puzzler", 300],
  ["moon-caves", 100],
])("%s resumes and replays to where a straight run gets", expectSameEnd);
