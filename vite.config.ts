import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { inRoot, ROOT } from "./tools/paths.ts";

type Strings = { [key: string]: string | Strings };

function merge(into: Strings, from: Strings): Strings {
  for (const [key, value] of Object.entries(from)) {
    into[key] = typeof value === "string" ? value : merge((into[key] ?? {}) as Strings, value);
  }
  return into;
}

const staticFiles: Plugin = {
  name: "static-files",
  writeBundle({ dir = "dist" }) {
    for (const path of ["system.json", "LICENSE", "templates"]) {
      if (existsSync(inRoot(path))) cpSync(inRoot(path), `${dir}/${path}`, { recursive: true });
    }
    const strings = readdirSync(inRoot("lang")).map((file) => JSON.parse(readFileSync(inRoot("lang", file), "utf8")));
    mkdirSync(`${dir}/lang`, { recursive: true });
    writeFileSync(`${dir}/lang/en.json`, JSON.stringify(strings.reduce(merge, {})));
  },
};

/** Foundry stores sheet choices and rolls by class name. */
const keepNames = { class: true, function: false };

export default defineConfig({
  root: ROOT,
  base: "./",
  // Stops Vite from looking for a PostCSS config in the project that has installed this package.
  css: { postcss: {} },
  plugins: [staticFiles],
  build: {
    target: "es2023",
    sourcemap: true,
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    modulePreload: false,
    rolldownOptions: {
      input: inRoot("src/main.ts"),
      checks: { bundlerTimings: false },
      output: {
        minify: { compress: { keepNames }, mangle: { keepNames } },
        entryFileNames: "yield-or-bleed.js",
        assetFileNames: "[name][extname]",
      },
    },
  },
});
