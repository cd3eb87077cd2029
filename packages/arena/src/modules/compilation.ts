import type { FetchResult } from "vite/module-runner";

/** The modules that are compiled under one Vite configuration. */
export interface Project {
  readonly root: string;
  /** The names of imports that are handed in, and so are not looked for. */
  readonly provided: readonly string[];
}

/** One module to compile. It is plain data, so another thread or process can do the work. */
export interface CompileRequest {
  readonly project: Project;
  readonly url: string;
  readonly importer?: string;
  /** Lets an installed package that has no need of Vite be left to Node. */
  readonly allowNative: boolean;
}

/** How to load a module: by running Vite's output, or from its file, with Node or with jiti. */
export type Compiled =
  | { readonly by: "vite"; readonly module: FetchResult }
  | { readonly by: "node" | "jiti"; readonly file: string };

export type Compile = (request: CompileRequest) => Promise<Compiled>;
