/** Typings: common/grid/hexagonal. `size` is the distance between the centres of two neighbours. */
import type { Data } from "../../shared/loose.ts";
import { BaseGrid, type Coordinates, type Offset } from "./base.ts";
import type { Point } from "./geometry.ts";

const LONG = 2 / Math.sqrt(3);

/** A line is a row of pointy-topped hexes, or a column of flat-topped ones. */
export class HexagonalGrid extends BaseGrid {
  constructor(config: Data) {
    super(config);
    this.columns = config.type >= 4;
    this.even = config.type % 2 === 1;
    this[this.columns ? "sizeX" : "sizeY"] = config.size * LONG;
  }

  /** Lines are counted from one, so on an odd grid the first is the one pulled back by half a hex. */
  #shift(line: number): number {
    return (Math.abs(line) % 2 === 1) === this.even ? 0 : 0.5;
  }

  /** Pads by whole pairs of lines, so that the scene's corner keeps its place in the pattern. */
  override calculateDimensions(width: number, height: number, padding: number) {
    const pair = this.size * LONG * 1.5;
    const [stepX, stepY] = this.columns ? [pair, this.size] : [this.size, pair];
    const x = Math.ceil((padding * width) / stepX) * stepX;
    const y = Math.ceil((padding * height) / stepY) * stepY;
    return { x, y, width: width + 2 * x, height: height + 2 * y };
  }

  override getCenterPoint(at: Coordinates): Point {
    const { i, j } = this.getOffset(at);
    const [line, place] = this.columns ? [j, i] : [i, j];
    const [across, along] = [(0.75 * line + 0.5) * this.size * LONG, (place + this.#shift(line)) * this.size];
    return this.columns ? { x: across, y: along } : { x: along, y: across };
  }

  override getOffset(at: Coordinates): Offset {
    if ("i" in at) return { i: at.i, j: at.j };
    const [across, along] = this.columns ? [at.x, at.y] : [at.y, at.x];
    const nearestIn = (line: number) => {
      const place = Math.floor(along / this.size - this.#shift(line) + 0.5);
      const offset = this.columns ? { i: place, j: line } : { i: line, j: place };
      const { x, y } = this.getCenterPoint(offset);
      return { offset, gap: Math.hypot(x - at.x, y - at.y) };
    };
    const line = Math.floor((across / (this.size * LONG) - 0.5) / 0.75);
    const [first, second] = [nearestIn(line), nearestIn(line + 1)];
    return (first.gap < second.gap ? first : second).offset;
  }

  override getShape(): Point[] {
    return Array.from({ length: 6 }, (_, corner) => {
      const angle = (corner + (this.columns ? 0 : 0.5)) * (Math.PI / 3);
      return { x: (Math.cos(angle) * this.size * LONG) / 2, y: (Math.sin(angle) * this.size * LONG) / 2 };
    });
  }

  override _spacesBetween(a: Coordinates, b: Coordinates): number {
    const [from, to] = [this.getCenterPoint(a), this.getCenterPoint(b)];
    const [across, along] = this.columns ? [to.x - from.x, to.y - from.y] : [to.y - from.y, to.x - from.x];
    const lines = Math.abs(across) / (0.75 * this.size * LONG);
    return Math.round(lines + Math.max(0, Math.abs(along) / this.size - lines / 2));
  }
}
