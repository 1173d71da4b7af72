import type { Doc } from "../documents.ts";
import { svg } from "../dom.ts";
import type { Point } from "./token.ts";
import type { Rectangle } from "./view.ts";

export function sceneArea(scene: Doc): Rectangle {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  return { x: sceneX, y: sceneY, width: sceneWidth, height: sceneHeight };
}

function gridPath(grid: Doc, area: Rectangle): string {
  if (grid.isGridless) return "";
  const first = grid.getOffset(area);
  const last = grid.getOffset({ x: area.x + area.width, y: area.y + area.height });
  let path = "";
  for (let i = first.i - 1; i <= last.i + 1; i++) {
    for (let j = first.j - 1; j <= last.j + 1; j++) {
      path += `M${grid
        .getVertices({ i, j })
        .map(({ x, y }: Point) => `${x} ${y}`)
        .join("L")}Z`;
    }
  }
  return path;
}

/** The floor, the grid and the walls. v14 keeps a scene's background on its levels (crucible's scenes). */
export function drawMap(scene: Doc): SVGElement {
  const area = sceneArea(scene);
  const { x, y, width, height } = area;
  const source = scene.toObject();
  const picture = source.levels?.[0]?.background?.src;
  const walls = [...scene.walls].map(({ c: [x1, y1, x2, y2], door, ds }) =>
    svg("line", { x1, y1, x2, y2, class: `wall${door ? " door" : ""}${ds === 1 ? " open" : ""}` }),
  );
  const style = `left:${x}px;top:${y}px`;
  return svg(
    "svg",
    { class: "map", width, height, style, viewBox: `${x} ${y} ${width} ${height}`, "aria-hidden": "true" },
    svg("rect", { ...area, class: "floor" }),
    picture && svg("image", { ...area, href: picture, preserveAspectRatio: "none" }),
    svg("path", { class: "grid", d: gridPath(scene.grid, area) }),
    ...walls,
  );
}
