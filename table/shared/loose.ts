/** Foundry builds its documents and options at run time from schemas, so the table cannot know their members. */
// biome-ignore lint/suspicious/noExplicitAny: see above
export type Loose = any;

export type Data = Record<string, Loose>;
