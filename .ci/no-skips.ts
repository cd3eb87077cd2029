import type { Reporter, TestModule } from "vitest/node";

/** Fails a run in which any test was skipped: in CI, that means something was not checked. */
export default class NoSkips implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    const count = (state: "passed" | "failed" | "skipped"): number =>
      modules.flatMap((module) => [...module.children.allTests(state)]).length;
    console.log(
      `${count("passed")} passed, ${count("failed")} failed, ${count("skipped")} skipped`,
    );
    if (count("skipped") === 0) return;
    console.error("A skipped test counts as a failure here.");
    process.exitCode = 1;
  }
}
