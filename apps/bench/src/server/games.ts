// The host's threads import this module.
export { default as asteroids } from "@cosmic/asteroids";
