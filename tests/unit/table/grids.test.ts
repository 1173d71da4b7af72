import fc from "fast-check";
import { expect, test } from "vitest";
import { occupiedOffsets } from "../../../table/client/grid/footprint.ts";
import { createGrid } from "../../../table/client/grid/index.ts";

const gridOf = (type) => createGrid({ type, size: 100, distance: 5 });
const offsets = fc.record({ i: fc.integer({ min: 1, max: 40 }), j: fc.integer({ min: 1, max: 40 }) });

test.each([
  [1, 8],
  [2, 6],
  [3, 6],
  [4, 6],
  [5, 6],
])("on grid type %i a space holds its corners and has %i neighbours", (type, count) => {
  const grid = gridOf(type);
  const holds = fc.property(offsets, (offset) => {
    const center = grid.getCenterPoint(offset);
    for (const { x, y } of grid.getShape()) {
      expect(grid.getOffset({ x: center.x + 0.98 * x, y: center.y + 0.98 * y })).toEqual(offset);
    }
    expect(grid.getAdjacentOffsets(offset).map((next) => grid.measurePath([offset, next]).distance)).toEqual(
      Array(count).fill(5),
    );
  });
  fc.assert(holds, { seed: 1 });
});

test.each([2, 3, 4, 5])("large tokens on hex grid type %i fill three and seven hexes", (type) => {
  const grid = gridOf(type);
  const filled = (size) => {
    const spaces = occupiedOffsets(grid, { ...grid.getTopLeftPoint({ i: 4, j: 4 }), width: size, height: size });
    return new Set(spaces.map(({ i, j }) => `${i},${j}`)).size;
  };
  expect([1, 2].map(filled)).toEqual([1, 3]);
  expect(occupiedOffsets(grid, { x: 0, y: 0, width: 3, height: 3 })).toHaveLength(7);
});

test("a gridless scene has distances but no neighbours", () => {
  const grid = gridOf(0);
  expect(
    grid.measurePath([
      { x: 0, y: 0 },
      { x: 300, y: 400 },
    ]).distance,
  ).toBe(25);
  expect(grid.getAdjacentOffsets({ x: 50, y: 50 })).toEqual([]);
});
