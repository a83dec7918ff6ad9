/** Before any game has ended, as if one had with this variance. */
const FIRST_VARIANCE = 0.05;

/** How widely the worths of the imagined games differ. Evidence is measured against it. */
export class Noise {
  private count = 0;
  private sum = 0;
  private squares = 0;

  add(worth: number): void {
    this.count += 1;
    this.sum += worth;
    this.squares += worth * worth;
  }

  get deviation(): number {
    const { count, sum, squares } = this;
    return Math.sqrt((FIRST_VARIANCE + Math.max(0, squares - (sum * sum) / (count || 1))) / (count + 1));
  }
}
