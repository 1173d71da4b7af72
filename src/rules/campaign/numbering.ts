/** Telling identical monsters apart by number. */

const NUMBER = / \(?(\d{1,6})\)?$/;

/** "Kobold 3" and Foundry's own "Kobold (3)" both give "Kobold". */
export const withoutNumber = (name: string): string => name.replace(NUMBER, "");

/** `stem` with the number after the highest that it has among `taken`. */
export function nextName(stem: string, taken: string[]): string {
  const numbers = taken
    .filter((name) => withoutNumber(name) === stem)
    .map((name) => Number(NUMBER.exec(name)?.[1] ?? 0));
  return `${stem} ${Math.max(0, ...numbers) + 1}`;
}
