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
    async generateBundle() {
      for (const [name, source] of Object.entries(await draw(conditions))) {
        this.emitFile({ type: "asset", fileName: `pictures/${name}`, source });
      }
    },
  };
}

/** Node cannot import the games' TypeScript, so they are bundled first. */
async function draw(conditions: string[]): Promise<Record<string, string>> {
  const { output } = (await build({
    configFile: false,
    logLevel: "error",
    ssr: { noExternal: true, resolve: { conditions } },
    build: {
      ssr: `${import.meta.dirname}/pictures.ts`,
      write: false,
      // An SVG that is shown as an image can use only the pictures that are inside it.
      assetsInlineLimit: Number.POSITIVE_INFINITY,
      rollupOptions: { output: { codeSplitting: false } },
    },
  })) as Rolldown.RolldownOutput;
  const module = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
  return module.drawPictures();
}
