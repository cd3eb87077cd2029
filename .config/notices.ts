import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/** Writes the licences of whatever a build has bundled, so that they are published with it. */
export function thirdPartyNotices(): Plugin {
  return {
    name: "third-party-notices",
    setup(build) {
      build.onEnd(({ metafile }) => {
        const folders = Object.keys(metafile?.inputs ?? {}).flatMap(
          (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
        );
        // Many small packages share one licence, which need only be printed once.
        const byLicense = new Map<string, string[]>();
        for (const folder of new Set(folders.sort())) {
          const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
          const file = readdirSync(folder).find((each) => each.startsWith("LICENSE"));
          const license = readFileSync(`${folder}/${file}`, "utf8");
          byLicense.set(license, [...(byLicense.get(license) ?? []), `${name} ${version}`]);
        }
        if (byLicense.size === 0) return;
        const notices = [...byLicense].map(([text, names]) => `${names.join("\n")}\n\n${text}`);
        mkdirSync("dist", { recursive: true });
        writeFileSync("dist/THIRD-PARTY-NOTICES.txt", notices.join(`\n${"=".repeat(80)}\n\n`));
      });
    },
  };
}
