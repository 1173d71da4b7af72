import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { KINDS, map, wall } from "./maps.ts";

const pair = (number) => fc.tuple(number, number);
const token = fc.record({ at: pair(fc.integer({ min: -4, max: 4 })), large: fc.boolean() });
const end = pair(fc.integer({ min: -60, max: 60 }).map((tenths) => tenths / 10 + 0.013));
const layout = fc.record({
  tokens: fc.array(token, { minLength: 2, maxLength: 9 }),
  walls: fc.array(fc.tuple(end, end), { maxLength: 3 }),
  feet: fc.integer({ min: 1, max: 80 }),
});

const apart = (a, b) => a.every((p) => b.every((q) => Math.hypot(p.x - q.x, p.y - q.y) > 85));
const turn = (p, q, r) => Math.sign((q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x));
const cuts = (p, q, { a, b }) => turn(p, q, a) * turn(p, q, b) < 0 && turn(a, b, p) * turn(a, b, q) < 0;

describe.each(KINDS)("any move on a %s map", (kind) => {
  /** Checks each move that `play` makes against an independent reading of the map, and counts them. */
  function check(play) {
    let made = 0;
    const property = fc.property(layout, ({ tokens, walls: ends, feet }) => {
      const standing = tokens.filter((_, index) => {
        const { bodies } = map(kind, { ...tokens.slice(0, index + 1) });
        return bodies.slice(0, -1).every((other) => apart(other.cells, bodies.at(-1).cells));
      });
      fc.pre(standing.length >= 2);
      const walls = ends.map(([from, to]) => wall(kind, from, to));
      const { board, bodies } = map(kind, { ...standing }, walls);
      const places = play(board, feet);
      const after = bodies.map(({ id, cells, place }) => {
        const to = places[id] ?? place;
        return cells.map(({ x, y }) => ({ x: x + to.x - place.x, y: y + to.y - place.y }));
      });
      for (const id of Object.keys(places)) {
        made++;
        expect(after.every((cells, index) => index === Number(id) || apart(cells, after[id]))).toBe(true);
        for (const [index, cell] of after[id].entries()) {
          expect(walls.some((each) => cuts(bodies[id].cells[index], cell, each))).toBe(false);
          expect(Math.min(cell.x, cell.y, 2100 - cell.x, 2100 - cell.y)).toBeGreaterThanOrEqual(-1);
        }
      }
    });
    fc.assert(property, { seed: 14, numRuns: 300 });
    expect(made).toBeGreaterThan(100);
  }

  test("a push crosses no wall, ends on no creature, and is cut short only for a reason", () =>
    check((board, feet) => {
      const slide = board.slide("1", board.heading("0", "1"), feet);
      expect(slide.feet === Math.max(5, feet - (feet % 5))).toBe(slide.stoppedBy === null);
      return { 1: slide.to };
    }));

  test("slipping past crosses no wall and ends on no creature", () =>
    check((board) => {
      const to = board.behind("0", "1");
      return typeof to === "string" ? {} : { 0: to };
    }));

  test("trading places crosses no wall and ends on no creature", () =>
    check((board) => {
      const places = board.swap("0", "1");
      return typeof places === "string" ? {} : { ...places };
    }));

  test("a large token and a neighbour can always trade places on open ground", () => {
    for (let i = -1; i <= 2; i++) {
      for (let j = -1; j <= 2; j++) {
        const { board, bodies } = map(kind, { a: { at: [0, 0], large: true }, b: { at: [i, j] } });
        if (!apart(bodies[0].cells, bodies[1].cells) || board.feetBetween("a", "b") > 5) continue;
        expect(board.swap("a", "b"), `${i},${j}`).toHaveLength(2);
        expect(board.swap("b", "a"), `${i},${j}`).toHaveLength(2);
      }
    }
  });
});
