// Makes `npm install git+…` of this repository work. npm installs only the root package, so the
// root builds the others and carries them in dist/, where its `file:` dependencies point.
import { execSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

function gather() {
  const pnpm = `npx --yes ${manifestIn(".").packageManager}`;
  // npm's own settings for the outer install, such as --prefix, must not steer the inner one.
  const outer = /^npm_(?!config_(registry|cache|userconfig)$)/i;
  const kept = Object.entries(process.env).filter(([name]) => !outer.test(name));
  const env = { ...Object.fromEntries(kept), CI: "true" };
  execSync(`${pnpm} run pnpm:build-published`, { env, stdio: ["ignore", 2, 2] });

  rmSync("dist", { recursive: true, force: true });
  const listing = execSync(`${pnpm} list --recursive --depth -1 --json`, { env, encoding: "utf8" });
  for (const { name, path } of JSON.parse(listing).filter((each) => !each.private)) {
    const target = join("dist", name.split("/")[1]);
    // The root depends on everything that they need, so the copies ask for nothing.
    const { dependencies, devDependencies, peerDependencies, scripts, ...manifest } =
      manifestIn(path);
    for (const file of [...manifest.files, "README.md"]) {
      cpSync(join(path, file), join(target, file), { recursive: true });
    }
    writeFileSync(join(target, "package.json"), JSON.stringify(manifest, null, 2));
  }
}

// Under pnpm this is the workspace, and its links make all of this needless.
if (/npm-cli\.js$/.test(process.env.npm_execpath ?? "")) gather();
