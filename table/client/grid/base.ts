/** Typings: common/grid/base, common/grid/gridless. */
import type { Data, Loose } from "../../shared/loose.ts";
import type { Point } from "./geometry.ts";

/** Row `i`, column `j`. */
export interface Offset {
  i: number;
  j: number;
}

export type Coordinates = Point | Offset;

/** As it stands this is the gridless grid, on which every pixel is a space and nothing is adjacent. */
export class BaseGrid {
  [setting: string]: Loose;

  constructor(config: Data) {
    Object.assign(this, config, { sizeX: config.size, sizeY: config.size });
  }

  get isGridless(): boolean {
    return this.type === 0;
  }

  get isSquare(): boolean {
    return this.type === 1;
  }

  get isHexagonal(): boolean {
    return this.type >= 2;
  }

  /** The padding is a whole number of spaces. */
  calculateDimensions(width: number, height: number, padding: number): Point & { width: number; height: number } {
    const x = Math.ceil((padding * width) / this.size) * this.size;
    const y = Math.ceil((padding * height) / this.size) * this.size;
    return { x, y, width: width + 2 * x, height: height + 2 * y };
  }

  getOffset(at: Coordinates): Offset {
    return "i" in at ? { i: at.i, j: at.j } : { i: Math.floor(at.y), j: Math.floor(at.x) };
  }

  getCenterPoint(at: Coordinates): Point {
    return "i" in at ? { x: at.j, y: at.i } : { x: at.x, y: at.y };
  }

  getTopLeftPoint(at: Coordinates): Point {
    const { x, y } = this.getCenterPoint(at);
    return this.isGridless ? { x, y } : { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
  }

  getShape(): Point[] {
    return [];
  }

  getVertices(at: Coordinates): Point[] {
    const center = this.getCenterPoint(at);
    return this.getShape().map(({ x, y }) => ({ x: center.x + x, y: center.y + y }));
  }

  getAdjacentOffsets(at: Coordinates): Offset[] {
    const { i, j } = this.getOffset(at);
    const around = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => ({ i: i + down, j: j + across })));
    return around.filter((other) => this.testAdjacency(at, other));
  }

  testAdjacency(a: Coordinates, b: Coordinates): boolean {
    return this._spacesBetween(a, b) === 1;
  }

  _spacesBetween(_a: Coordinates, _b: Coordinates): number {
    return 0;
  }

  measurePath(waypoints: Coordinates[]): Data {
    let spaces = 0;
    let euclidean = 0;
    for (const [index, to] of waypoints.entries()) {
      const from = waypoints[index - 1] ?? to;
      const [a, b] = [this.getCenterPoint(from), this.getCenterPoint(to)];
      spaces += this._spacesBetween(from, to);
      euclidean += (Math.hypot(b.x - a.x, b.y - a.y) / this.size) * this.distance;
    }
    const distance = this.isGridless ? euclidean : spaces * this.distance;
    return { distance, cost: distance, spaces, euclidean };
  }
}
