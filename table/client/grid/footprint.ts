/** The room that a token takes. Typings: `getSize` and its neighbours in common/documents/token. */
import type { Data } from "../../shared/loose.ts";
import type { BaseGrid, Offset } from "./base.ts";
import type { Point } from "./geometry.ts";

const range = (count: number): number[] => Array.from({ length: Math.max(Math.ceil(count), 1) }, (_, index) => index);

/** Lines of hexes overlap by a quarter. */
const span = (lines: number): number => 0.75 * Math.floor(lines) + 0.5 * (lines % 1) + 0.25;

export function sizeOf(grid: BaseGrid, { width, height }: Data): { width: number; height: number } {
  return {
    width: (grid.isHexagonal && grid.columns ? span(width) : width) * grid.sizeX,
    height: (grid.isHexagonal && !grid.columns ? span(height) : height) * grid.sizeY,
  };
}

/** Every token on hexes is Foundry's first ellipse: three hexes at size 2, seven at size 3. */
function hexCenters(grid: BaseGrid, { x, y, width, height }: Data): Point[] {
  const [lines, length] = grid.columns ? [width, height] : [height, width];
  const widest = Math.floor((Math.ceil(lines) - 1) / 2);
  return range(lines).flatMap((line) => {
    const short = Math.abs(line - widest);
    return range(length - short).map((place) => {
      const [across, along] = [0.75 * line + 0.5, short / 2 + place + 0.5];
      return {
        x: x + (grid.columns ? across : along) * grid.sizeX,
        y: y + (grid.columns ? along : across) * grid.sizeY,
      };
    });
  });
}

export function centerOf(grid: BaseGrid, token: Data): Point {
  const { width, height } = sizeOf(grid, token);
  if (!grid.isHexagonal || token.width <= 1) return { x: token.x + width / 2, y: token.y + height / 2 };
  const centers = hexCenters(grid, token);
  const mean = (axis: keyof Point) => centers.reduce((sum, center) => sum + center[axis], 0) / centers.length;
  return { x: mean("x"), y: mean("y") };
}

export function occupiedOffsets(grid: BaseGrid, token: Data): Offset[] {
  if (grid.isGridless) return [];
  if (token.width <= 1 && token.height <= 1) return [grid.getOffset(centerOf(grid, token))];
  if (grid.isHexagonal) return hexCenters(grid, token).map((center) => grid.getOffset(center));
  const { i, j } = grid.getOffset({ x: token.x + grid.size / 2, y: token.y + grid.size / 2 });
  return range(token.height).flatMap((down) => range(token.width).map((across) => ({ i: i + down, j: j + across })));
}
