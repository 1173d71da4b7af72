/** Saves a sheet one field at a time, so that a change never carries a stale or derived value along with it. */
import { shownAc } from "../../foundry/settings.ts";
import { noteText, t } from "../../foundry/text.ts";
import { changeFor, readInput } from "./inputs.ts";

export interface Writable {
  toObject(): object;
  update(change: Record<string, unknown>): Promise<unknown>;
}

/** Nodes of a detached window belong to another realm, where `instanceof` fails. */
export const isTextInput = (node: unknown): node is HTMLInputElement => (node as HTMLInputElement)?.type === "text";

export const isUnsaved = (node: unknown): node is HTMLInputElement =>
  isTextInput(node) && node.value !== node.defaultValue;

export class Editor {
  /** Why the last change was refused. */
  problem = "";
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly redraw: () => unknown) {}

  /** Runs writes in turn, so that each reads what the one before it saved. */
  inTurn(write: () => unknown): Promise<unknown> {
    const done = this.#queue.then(write);
    this.#queue = done.catch(this.redraw);
    return done;
  }

  save(input: HTMLInputElement, target: Writable): void {
    if (isTextInput(input)) {
      if (!isUnsaved(input)) return;
      input.defaultValue = input.value;
    }
    const { name, value, checked, dataset } = input;
    void this.inTurn(async () => {
      const source = target.toObject();
      const old: unknown = foundry.utils.getProperty(source, name);
      const ticked = Array.isArray(old)
        ? [...old.filter((each) => each !== value), ...(checked ? [value] : [])]
        : checked;
      const reading = input.type === "checkbox" ? { value: ticked } : readInput(value, dataset, old, shownAc);
      if ("problem" in reading) {
        this.problem = t("sheet.refused.kept", { field: input.ariaLabel ?? "", reason: noteText(reading.problem) });
        return this.redraw();
      }
      this.problem = "";
      const change = changeFor(source, name, reading.value, dataset.blank === "null" ? null : 0);
      // An update that changes nothing draws nothing, which would leave "+0" or a stale refusal on show.
      return (await target.update(change)) ?? this.redraw();
    });
  }
}
