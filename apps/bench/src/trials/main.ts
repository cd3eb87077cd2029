import { TRIALS } from "./trials.ts";

const [name, parameters = "[]"] = process.argv.slice(2);
const run = TRIALS[name as keyof typeof TRIALS];
console.log(JSON.stringify(await Reflect.apply(run, undefined, JSON.parse(parameters))));
