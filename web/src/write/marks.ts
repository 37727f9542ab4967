export function markDone(): void {}
