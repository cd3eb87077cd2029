import { build, type Plugin, type Rolldown } from "vite";

/** Draws `pictures/GAME.svg` while building, so that the front page loads none of the games. */
export function cardPictures(conditions: string[]): Plugin {
  let drawn: Promise<Record<string, string>> | undefined;

  return {
    name: "card-pictures",
    configureServer(server) {
      server.middlewares.use("/pictures", (request, response, next) => {
        drawn ??= draw(conditions);
        drawn.then((pictures) => {
          const picture = pictures[request.url?.slice(1) ?? ""];
          if (picture) response.setHeader("Content-Type", "image/svg+xml").end(picture);
          else next();
        }, next);
      });
    },
    buildStart() {
      // The bundler works in other threads, so the games can play meanwhile.
      if (this.environment.mode === "build") drawn = draw(conditions);
    },
    async generateBundle() {
      for (const [name, source] of Object.entries((await drawn) ?? {})) {
        this.emitFile({ type: "asset", fileName: `pictures/${name}`, source });
      }
    },
  };
}

/** Node cannot import the games' TypeScript, so they are bundled first. */
async function draw(conditions: string[]): Promise<Record<string, string>> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "error",
    resolve: { conditions },
    build: {
      // A library has its pictures inside it, as an SVG that is shown as an image must.
      lib: { entry: `${import.meta.dirname}/pictures.ts`, formats: ["es"] },
      write: false,
      minify: false,
      rollupOptions: { output: { codeSplitting: false } },
    },
  })) as [Rolldown.RolldownOutput];
  const module = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
  return module.drawPictures();
}
