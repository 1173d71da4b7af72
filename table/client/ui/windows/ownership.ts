import { askFor } from "../application/dialog.ts";
import type { Doc } from "../documents.ts";
import { h } from "../dom.ts";

const LEVELS = ["None", "Limited", "Observer", "Owner"];

/** Sets each player's level (T14 `client/applications/apps/document-ownership`). */
export async function configureOwnership(document: Doc): Promise<void> {
  const rows = game.users
    .filter((user: Doc) => !user.isGM)
    .map((user: Doc) => {
      const level = document.ownership[user.id] ?? document.ownership.default;
      const options = LEVELS.map((label, value) => h("option", { value, selected: value === level }, label));
      return [user.name, h("select", { name: user.id, "data-dtype": "Number" }, ...options)];
    });
  const ownership = await askFor(`Ownership: ${document.name}`, "Save Changes", Object.fromEntries(rows));
  if (ownership) await document.update({ ownership });
}
