// Compiles words/bellwether.ink, as "Export to JSON" in Inky would.
import { readFileSync } from "node:fs";
import { Compiler } from "inkjs/full";
import { writeAsset } from "./canvas.js";

const source = readFileSync(new URL("../words/bellwether.ink", import.meta.url), "utf8");
const compiler = new Compiler(source, { errorHandler: (message) => console.error(message) });
writeAsset("bellwether.ink.json", compiler.Compile().ToJson());
