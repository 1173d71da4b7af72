/** Core shows a tooltip on hover only. This shows ours on keyboard focus too. */
export function tooltipsOnFocus(root: HTMLElement): void {
  root.addEventListener("focusin", ({ target }) => {
    const element = target as HTMLElement;
    if (element.matches(".yob [data-tooltip-text]:focus-visible")) game.tooltip.activate(element);
  });
  root.addEventListener("focusout", () => game.tooltip.deactivate());
}
