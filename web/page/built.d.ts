// scripts/web writes built.js.

/** The address of each file of weights, from this folder, and its length in bytes. */
export const WEIGHTS: Record<string, { path: string; length: number }>;
