import { fileURLToPath } from "node:url";
import { setUp } from "./setup.js";

/** Sets the package up, then runs `main(args)` of a TypeScript file, which gives the exit code. */
export async function launch(file, args) {
  // The reader of a pipe, such as `head`, may stop early.
  process.stdout.on("error", (error) => {
    if (error.code === "EPIPE") process.exit();
    throw error;
  });
  try {
    setUp();
    if (!file) return;
    const { register } = await import("tsx/esm/api");
    register({ tsconfig: fileURLToPath(new URL("../tsconfig.json", import.meta.url)) });
    const { main } = await import(new URL(`../${file}`, import.meta.url).href);
    process.exitCode = (await main?.(args)) ?? process.exitCode;
  } catch (error) {
    console.error(process.env.DEBUG ? error : error.message);
    process.exitCode = 1;
  }
}
