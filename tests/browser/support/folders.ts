import { fileURLToPath } from "node:url";

const inRoot = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

export const systemDir = inRoot("dist");
export const clientDir = inRoot("lib/table");
export const resultsDir = inRoot("test-results");
