import * as core from "@cosmic/core";

globalThis.everything = core;
