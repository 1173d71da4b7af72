/** Typings: common/grid/square. A diagonal step costs one space, as the system's manifest asks. */
import { BaseGrid, type Coordinates, type Offset } from "./base.ts";
import type { Point } from "./geometry.ts";

export class SquareGrid extends BaseGrid {
  override getOffset(at: Coordinates): Offset {
    return "i" in at ? { i: at.i, j: at.j } : { i: Math.floor(at.y / this.size), j: Math.floor(at.x / this.size) };
  }

  override getCenterPoint(at: Coordinates): Point {
    const { i, j } = this.getOffset(at);
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }

  override getShape(): Point[] {
    const half = this.size / 2;
    return [
      { x: -half, y: -half },
      { x: half, y: -half },
      { x: half, y: half },
      { x: -half, y: half },
    ];
  }

  override _spacesBetween(a: Coordinates, b: Coordinates): number {
    const [from, to] = [this.getOffset(a), this.getOffset(b)];
    return Math.max(Math.abs(from.i - to.i), Math.abs(from.j - to.j));
  }
}
