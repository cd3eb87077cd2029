// A module of its own, so that the text decoder is fetched only when a file is opened.
export { readTextFile } from "@cosmic/state/browser";
