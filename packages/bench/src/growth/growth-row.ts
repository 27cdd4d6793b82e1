/** One cost, at the usual size and at ten times that size. */
export interface IGrowthRow {
  name: string;
  unit: string;
  usual: number;
  tenfold: number;
}
