/** A class, and those of these that hold. */
export function classes(base: string, optional: Readonly<Record<string, boolean>>): string {
  return [base, ...Object.keys(optional).filter((name) => optional[name])].join(' ');
}
