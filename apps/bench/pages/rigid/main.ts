// The minimal game, and every shape and joint.
import "../minimal/main.ts";
import * as physics from "@cosmic/physics";

Object.assign(globalThis, { physics });
