import { h, icon, localize } from "../dom.ts";

export interface MenuEntry {
  label: string;
  icon?: string;
  action?: string;
  visible?: boolean | ((target: HTMLElement) => boolean);
  onClick?: (event: MouseEvent, target: HTMLElement) => unknown;
}

function item(entry: MenuEntry): HTMLButtonElement {
  // v14 renamed these and warns about the old names (T14 `client/applications/ux/context-menu`).
  const old = ["name", "condition", "callback"].find((key) => key in entry);
  if (old) throw new Error(`A menu entry's "${old}" is deprecated in v14: use label, visible and onClick.`);
  const classes = entry.icon?.match(/class="([^"]*)"/)?.[1] ?? entry.icon ?? "";
  const attributes = { type: "button", class: "context-item", role: "menuitem", "data-action": entry.action };
  return h("button", attributes, icon(`${classes} fa-fw`), h("span", {}, localize(entry.label)));
}

/** Opens a context menu for `target`, at the pointer or, from the keyboard, under the target. */
export function openMenu(event: MouseEvent, target: HTMLElement, entries: MenuEntry[]): void {
  event.preventDefault();
  const page = target.ownerDocument;
  const menu = h("div", { id: "context-menu", role: "menu", popover: "manual" });
  for (const entry of entries) {
    if (!(typeof entry.visible === "function" ? entry.visible(target) : (entry.visible ?? true))) continue;
    menu.appendChild(item(entry)).addEventListener("click", (click) => {
      target.focus();
      dismiss();
      entry.onClick?.(click, target);
    });
  }
  if (!menu.children.length) return;

  const listening = new AbortController();
  const dismiss = () => {
    listening.abort();
    menu.remove();
  };
  page.addEventListener("pointerdown", (down) => menu.contains(down.target as Node) || dismiss(), listening);
  menu.addEventListener("keydown", (key) => {
    key.stopPropagation();
    const next = key.key === "ArrowDown" ? "nextElementSibling" : key.key === "ArrowUp" && "previousElementSibling";
    if (next) (page.activeElement?.[next] as HTMLElement | null)?.focus();
    if (key.key !== "Escape") return;
    dismiss();
    target.focus();
  });

  page.getElementById("context-menu")?.remove();
  page.body.append(menu);
  menu.showPopover();
  const box = target.getBoundingClientRect();
  const { clientWidth, clientHeight } = page.documentElement;
  menu.style.left = `${Math.min(event.clientX || box.left, clientWidth - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(event.clientY || box.bottom, clientHeight - menu.offsetHeight)}px`;
  menu.querySelector("button")?.focus();
}
