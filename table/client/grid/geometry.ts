/** Typings: common/utils/geometry. */
export interface Point {
  x: number;
  y: number;
}

export const orient2dFast = (a: Point, b: Point, c: Point): number =>
  (a.y - c.y) * (b.x - c.x) - (a.x - c.x) * (b.y - c.y);

/** Touching counts; lying on one line does not. */
export function lineSegmentIntersects(a: Point, b: Point, c: Point, d: Point): boolean {
  const [sideOfC, sideOfD] = [orient2dFast(a, b, c), orient2dFast(a, b, d)];
  if (!sideOfC && !sideOfD) return false;
  return sideOfC * sideOfD <= 0 && orient2dFast(c, d, a) * orient2dFast(c, d, b) <= 0;
}

export function lineSegmentIntersection(a: Point, b: Point, c: Point, d: Point): (Point & { t0: number }) | null {
  const [sideOfA, sideOfB] = [orient2dFast(c, d, a), orient2dFast(c, d, b)];
  if (!lineSegmentIntersects(a, b, c, d) || sideOfA === sideOfB) return null;
  const t0 = sideOfA / (sideOfA - sideOfB);
  return { x: a.x + t0 * (b.x - a.x), y: a.y + t0 * (b.y - a.y), t0 };
}

export class Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;

  constructor(x: number, y: number, width: number, height: number) {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
  }

  contains(x: number, y: number): boolean {
    return x >= this.x && x < this.x + this.width && y >= this.y && y < this.y + this.height;
  }
}
