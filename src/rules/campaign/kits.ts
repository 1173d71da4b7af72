/** One-click starting gear. */

/** Keys of pack items, most needed first. `a|b` is the first of the two that the purse allows; `a+b` is both or neither. */
const KITS: Record<string, string> = {
  fighter: "sword-normal chain|leather shield dagger bow-short+arrows spear",
  dwarf: "hammer-war chain|leather shield axe-hand crossbow-light+quarrels dagger",
  elf: "sword-normal spellbook leather bow-long+arrows|bow-short+arrows",
  halfling: "sword-short leather shield sling+stones",
  cleric: "mace holy-symbol chain|leather shield sling+stones",
  thief: "sword-short thieves-tools leather bow-short+arrows|dagger rope",
  "magic-user": "dagger spellbook staff",
  mystic: "staff dagger rope",
};
const ANY_CLASS = "spear leather dagger";
const SUPPLIES = "backpack torches tinderbox waterskin rations";

/** The keys of as much of a class's kit as `gold` buys. `priceOf` gives `undefined` for what the shop lacks. */
export function buyKit(classKey: string, gold: number, priceOf: (key: string) => number | undefined): string[] {
  const costOf = (keys: string[]) => keys.reduce((sum, key) => sum + (priceOf(key) ?? Infinity), 0);
  const kit = Object.hasOwn(KITS, classKey) ? KITS[classKey] : ANY_CLASS;
  const bought: string[] = [];
  for (const line of `${kit} ${SUPPLIES}`.split(" ")) {
    const options = line.split("|").map((option) => option.split("+"));
    bought.push(...(options.find((keys) => costOf([...bought, ...keys]) <= gold) ?? []));
  }
  return bought;
}
