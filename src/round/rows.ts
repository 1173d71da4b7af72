/** Core renders the tracker again whenever any combatant is hurt. This redraws only the rows that then differ. */
import { templatePath } from "../foundry/system.ts";

export interface Row {
  id: string;
  active: boolean;
}

const drawnFrom = new WeakMap<Element, string>();

async function draw(list: HTMLElement, row: Row, source: string): Promise<HTMLElement> {
  const holder = list.ownerDocument.createElement("template");
  holder.innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath("round/row"), { ...row });
  const element = holder.content.firstElementChild as HTMLElement;
  drawnFrom.set(element, source);
  return element;
}

export async function syncRows(list: HTMLElement, rows: Row[]): Promise<void> {
  const old = new Map([...list.children].map((element) => [element.getAttribute("data-combatant-id"), element]));
  const wasActive = list.querySelector(":scope > .active")?.getAttribute("data-combatant-id");
  const elements = await Promise.all(
    rows.map((row) => {
      const [element, source] = [old.get(row.id), JSON.stringify(row)];
      return element && drawnFrom.get(element) === source ? element : draw(list, row, source);
    }),
  );

  const focused = list.querySelector(":focus")?.getAttribute("name");
  const kept = new Set(elements);
  for (const element of old.values()) if (!kept.has(element)) element.remove();
  let next = list.firstElementChild;
  for (const element of elements) {
    if (element === next) next = next.nextElementSibling;
    else list.insertBefore(element, next);
  }

  if (focused) list.querySelector<HTMLElement>(`[name="${focused}"]`)?.focus({ preventScroll: true });
  const active = rows.findIndex((row) => row.active && row.id !== wasActive);
  elements[active]?.scrollIntoView({ block: "nearest" });
}
