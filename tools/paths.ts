import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The package's own folder, wherever the user stands. */
export const ROOT = fileURLToPath(new URL("..", import.meta.url));

export const inRoot = (...path: string[]): string => join(ROOT, ...path);
