import { type RulesTopic, rulesLink } from "../foundry/rules-links.ts";

/** Opens the rules journal at a topic's page. */
export async function openRules(topic: RulesTopic): Promise<void> {
  const page = (await fromUuid(rulesLink(topic))) as JournalEntryPage.Implementation | null;
  const journal = page?.parent?.sheet as { render(options: object): unknown } | undefined;
  journal?.render({ force: true, pageId: page?.id });
}
