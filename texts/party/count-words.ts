/** What is said of one of a game's counts. */
export interface CountWords {
  /** A column's heading. */
  readonly name: string;
  readonly most: string;
  readonly fewest: string;
  amount(figure: string, isOne: boolean): string;
}
