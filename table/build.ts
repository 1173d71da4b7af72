import { fileURLToPath } from "node:url";
import { build } from "vite";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Bundles the table's pages, scripts, styles and fonts into the folder that `startTable` takes as `clientDir`. */
export async function buildClient({ outDir }: { outDir: string }): Promise<void> {
  await build({
    configFile: false,
    root: here("client"),
    logLevel: "warn",
    build: {
      outDir,
      emptyOutDir: true,
      target: "es2023",
      minify: false,
      modulePreload: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: {
        input: [here("client/game.html"), here("client/index.html")],
        output: { keepNames: true },
        checks: { bundlerTimings: false },
      },
    },
  });
}
