// Every shape and joint, beside the minimal game.
import * as physics from "@cosmic/physics";

Object.assign(globalThis, { physics });
