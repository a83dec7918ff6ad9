export function addChart(): void {}
