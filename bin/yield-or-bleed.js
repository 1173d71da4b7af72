#!/usr/bin/env node
import { launch } from "../tools/launch.js";

await launch("tools/cli.ts", process.argv.slice(2));
