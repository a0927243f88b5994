export const sum = (numbers: readonly number[]) => numbers.reduce((total, each) => total + each, 0);

export const clamp = (value: number, min: number, max: number) => Math.min(max, Math.max(min, value));

export const highestFirst = (numbers: readonly number[]) => numbers.toSorted((a, b) => b - a);

/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  const numbers: number[] = [];
  for (let each = first; each <= last; each++) numbers.push(each);
  return numbers;
}
