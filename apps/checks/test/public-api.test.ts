import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { afterAll, expect, test } from "vitest";
import { entries, ROOT } from "./support/workspace.ts";

const reportFolder = mkdtempSync(join(tmpdir(), "cosmic-api-"));
afterAll(() => rmSync(reportFolder, { recursive: true }));

function configOf({ folder, types }) {
  const compilerOptions = {
    module: "esnext",
    moduleResolution: "bundler",
    target: "es2023",
    strict: true,
    skipLibCheck: true,
    types: [],
  };
  return ExtractorConfig.prepare({
    packageJsonFullPath: join(ROOT, folder, "package.json"),
    configObject: {
      projectFolder: join(ROOT, folder),
      mainEntryPointFilePath: join(ROOT, types),
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: [join(ROOT, types)] } },
      apiReport: {
        enabled: true,
        reportFileName: "report",
        reportFolder,
        reportTempFolder: reportFolder,
        includeForgottenExports: true,
      },
    },
  });
}

// One compilation serves every entry, since reading the standard library is most of the work.
const compilerState = CompilerState.create(configOf(entries[0]), {
  additionalEntryPoints: entries.map(({ types }) => join(ROOT, types)),
});

/** The built declarations of an entry, as an author's compiler sees them. */
function reportOn(entry) {
  const report = join(reportFolder, "report.api.md");
  rmSync(report, { force: true });
  Extractor.invoke(configOf(entry), {
    compilerState,
    localBuild: true,
    messageCallback: (message) => Object.assign(message, { handled: true }),
  });
  return readFileSync(report, "utf8");
}

/** The exports of a report that have no comment, and their members that have none. */
function undocumented(report) {
  return report.split("\n\n").flatMap((entry) => {
    const name = /^export .*/m.exec(entry)?.[0];
    const bare = entry.matchAll(/\(undocumented\)\n\s*(.*)/g);
    return name ? [...bare].map(([, line]) => (line === name ? name : `${name} ${line}`)) : [];
  });
}

// After a deliberate change, `pnpm vitest public-api --update` rewrites the reports.
test.each(entries)(
  "$specifier matches its report, with a comment on each export and member, and no any",
  async (entry) => {
    const report = reportOn(entry);
    expect(undocumented(report)).toEqual([]);
    expect(report.match(/^(?!\s*\/\/).*\bany\b(?!").*/gm) ?? []).toEqual([]);
    await expect(report).toMatchFileSnapshot(
      `../api/${entry.specifier.split("/").slice(1).join("-")}.api.md`,
    );
  },
);
