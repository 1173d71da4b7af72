import type { Data, Loose } from "../../shared/loose.ts";

/** What documents need from the user interface. It loads after them, so the boot fills these in. */
export const views = {} as {
  sheetFor(document: Loose): Loose;
  renderMessage(message: Loose, options: Data): Promise<HTMLElement>;
};
