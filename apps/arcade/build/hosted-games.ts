// The games that have a server of their own, at /host/NAME/. Its threads import this module.
export { default as asteroids } from "@cosmic/asteroids";
export { default as craterRally } from "@cosmic/crater-rally";
