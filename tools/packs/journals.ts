import { z } from "zod";
import { documentBase } from "./document.ts";
import { prose } from "./prose.ts";
import { type Source, valid } from "./sources.ts";

/** Foundry's JOURNAL_ENTRY_PAGE_FORMATS.HTML. */
const HTML = 1;

const journal = z.strictObject({
  name: z.string().min(1),
  pages: z.record(z.string(), z.strictObject({ name: z.string().min(1), text: z.string().min(1) })),
});

export function journalDocument({ key, entry, where }: Source) {
  const { name, pages } = valid(journal, entry, where);
  return {
    ...documentBase(key, name),
    pages: Object.entries(pages).map(([pageKey, page], index) => ({
      ...documentBase(pageKey, page.name),
      type: "text",
      sort: (index + 1) * 100,
      title: { show: true, level: 1 },
      text: { format: HTML, content: prose(page.text, where) },
    })),
  };
}
