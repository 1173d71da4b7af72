import { activateContentLinks } from "../text-editor.ts";

/**
 * Opens a browser window with this page's styles, for a detached application. The application keeps running in
 * this page, so the global `document` no longer holds its elements (dnd5e, application-v2-mixin.mjs).
 */
export async function openDetachedWindow(title: string, width: number, height: number): Promise<Window | null> {
  const popup = window.open("", "_blank", `popup,width=${width},height=${height}`);
  if (!popup) return null;
  const page = popup.document;
  page.write('<!doctype html><html lang="en"><head></head><body></body></html>');
  page.close();
  page.title = title;
  page.head.appendChild(page.createElement("base")).href = document.baseURI;
  page.body.className = `${document.body.className} detached`;
  const loading = [...document.querySelectorAll("link[rel=stylesheet], style")].map((sheet) => {
    const copy = page.importNode(sheet, true);
    const loaded = new Promise((resolve) => {
      for (const type of ["load", "error"]) copy.addEventListener(type, resolve);
    });
    page.head.append(copy);
    return loaded;
  });
  await Promise.all(loading);
  game.tooltip.activateEventListeners(page);
  activateContentLinks(page);
  window.addEventListener("pagehide", () => popup.close(), { once: true });
  return popup;
}
