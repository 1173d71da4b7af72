import { askFor, confirmed } from "../application/dialog.ts";
import type { Doc } from "../documents.ts";
import { h } from "../dom.ts";

// Both follow T14 `client/documents/abstract/client-document`, and become methods of every document.

export async function createDialog(
  this: Doc,
  data: object = {},
  options: object = {},
  { types }: { types?: string[] } = {},
) {
  const { documentName } = this;
  const kinds = (types ?? Object.keys(game.system.documentTypes[documentName] ?? {})).map((type) =>
    h("option", { value: type }, game.i18n.localize(`TYPES.${documentName}.${type}`)),
  );
  const answer = await askFor(`Create ${documentName}`, `Create ${documentName}`, {
    Name: h("input", { type: "text", name: "name", autofocus: true }),
    ...(kinds.length && { Type: h("select", { name: "type" }, ...kinds) }),
  });
  if (!answer) return null;
  const created = await this.create({ ...data, ...answer, name: answer.name?.trim() || documentName }, options);
  await created?.sheet?.render({ force: true });
  return created;
}

export async function deleteDialog(this: Doc) {
  const sure = await confirmed(`Delete ${this.documentName}: ${this.name}`, "Are you sure? This cannot be undone.");
  return sure && this.delete();
}
