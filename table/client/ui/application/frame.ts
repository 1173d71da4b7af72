import { closest, followPointer, h, iconButton } from "../dom.ts";
import type { ApplicationV2 } from "./application.ts";
import type { Position } from "./options.ts";

export interface WindowParts {
  header?: HTMLElement;
  title?: HTMLElement;
  icon?: HTMLElement;
  controls?: HTMLElement;
  close?: HTMLElement;
  content?: HTMLElement;
  resize?: HTMLElement;
}

const SIDEBAR_WIDTH = 300;
const NARROWEST_FIT = 560;

/** Adds the header and content of a framed window, named as in `ApplicationV2.Window` (T14 `api/application`). */
export function buildWindow(app: ApplicationV2, frame: HTMLElement): WindowParts {
  const { contentTag, contentClasses, resizable, minimizable } = app.options.window;
  const icon = h("i", { class: "window-icon hidden", inert: true });
  const title = h("h1", { class: "window-title" });
  const controls = iconButton("header-control fa-ellipsis-vertical", "toggleControls", "Toggle Controls");
  const close = iconButton("header-control fa-xmark", "close", "Close Window");
  const header = h("header", { class: "window-header" }, icon, title, controls, close);
  const content = h(contentTag, { class: ["window-content", ...contentClasses].join(" ") });
  frame.append(header, content);

  frame.addEventListener("pointerdown", () => app.bringToFront(), { capture: true });
  header.addEventListener("pointerdown", (event) => {
    if (closest(event, "button")) return;
    const { left = 0, top = 0 } = app.position;
    followPointer(event, (dx, dy) => app.setPosition({ left: left + dx, top: top + dy }));
  });
  header.addEventListener("dblclick", (event) => {
    if (minimizable && !closest(event, "button")) void (app.minimized ? app.maximize() : app.minimize());
  });

  const resize = resizable ? frame.appendChild(h("div", { class: "window-resize-handle" })) : undefined;
  resize?.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    const { offsetWidth, offsetHeight } = frame;
    followPointer(event, (dx, dy) => app.setPosition({ width: offsetWidth + dx, height: offsetHeight + dy }));
  });
  return { header, title, icon, controls, close, content, resize };
}

/** Sizes a window and keeps it on screen. A new one opens in the middle of the space beside the sidebar. */
export function place(element: HTMLElement, wanted: Position): Position {
  const { clientWidth, clientHeight } = element.ownerDocument.documentElement;
  const size = (value: Position["width"], most: number) =>
    typeof value === "number" ? `${Math.min(value, most)}px` : "";
  // In a half-width frame, a wide window first opens narrower, so that it leaves the chat in view.
  const room = Math.max(clientWidth - SIDEBAR_WIDTH, NARROWEST_FIT);
  const tooWide = wanted.left === undefined && typeof wanted.width === "number" && wanted.width > room;
  const width = tooWide ? room : wanted.width;
  element.style.width = size(width, clientWidth);
  element.style.height = size(wanted.height, clientHeight);
  const { offsetWidth, offsetHeight } = element;
  const within = (value: number, most: number) => Math.round(Math.max(0, Math.min(value, most)));
  const left = within(wanted.left ?? (clientWidth - SIDEBAR_WIDTH - offsetWidth) / 2, clientWidth - offsetWidth);
  const top = within(wanted.top ?? (clientHeight - offsetHeight) / 2, clientHeight - offsetHeight);
  element.style.left = `${left}px`;
  element.style.top = `${top}px`;
  return { ...wanted, width, left, top };
}
