import { type ParseArgsConfig, parseArgs } from "node:util";

/** Reports a command line that cannot be used, and gives its exit code. */
export function misuse(problem: string, usage: string): number {
  console.error(`${problem}\n\n${usage}`);
  return 2;
}

/** The arguments as read; or an exit code, once the help or a complaint has been printed. */
export function readArguments<const Config extends ParseArgsConfig & { args: string[] }>(
  config: Config,
  usage: string,
): ReturnType<typeof parseArgs<Config>> | number {
  if (config.args.includes("--help") || config.args.includes("-h")) {
    console.log(usage);
    return 0;
  }
  try {
    return parseArgs(config);
  } catch (error) {
    return misuse((error as Error).message, usage);
  }
}
