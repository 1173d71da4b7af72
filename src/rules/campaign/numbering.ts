/** Telling identical monsters apart by number. */

const NUMBER = / \(?(\d{1,6})\)?$/;

/** "Kobold 3" and Foundry's own "Kobold (3)" both give "Kobold". */
export const withoutNumber = (name: string): string => name.replace(NUMBER, "");

/** 0 for a name without one. */
export const numberIn = (name: string): number => Number(NUMBER.exec(name)?.[1] ?? 0);

/** The number after the highest that `stem` has among `taken`. */
export function nextNumber(stem: string, taken: string[]): number {
  const numbers = taken.filter((name) => withoutNumber(name) === stem).map(numberIn);
  return Math.max(0, ...numbers) + 1;
}
