/** The entry of the npm scripts: `node tools/run.js [FILE [ARG...]]`. With no file it only sets up. */
import { launch } from "./launch.js";

// npm runs a script in the package's folder, but the user's paths are relative to where the user stands.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);

const [file, ...args] = process.argv.slice(2);
await launch(file, args);
