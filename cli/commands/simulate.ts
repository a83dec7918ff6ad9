export function addSimulate(): void {}
