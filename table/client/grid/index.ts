import type { Data } from "../../shared/loose.ts";
import { BaseGrid } from "./base.ts";
import { HexagonalGrid } from "./hexagonal.ts";
import { SquareGrid } from "./square.ts";

export class GridlessGrid extends BaseGrid {}

export const grids = { BaseGrid, GridlessGrid, HexagonalGrid, SquareGrid };

export const createGrid = (config: Data): BaseGrid =>
  new ([GridlessGrid, SquareGrid][config.type] ?? HexagonalGrid)(config);
