// Sitenin hazır derlenmiş olarak taşıdıkları.
import type { Packed } from "../machine/download.ts";

/** motor/dizin.json; tools/site/engine.go yazar. */
export interface Library {
  compile: Packed;
  link: Packed;
  /** Derleyicinin -lang bayrağı. */
  lang: string;
  tags: string[];
  packages: Record<string, Packed & { imports: string[] }>;
  /** Derleyiciyle birlikte inen paketler; sonradan eklenen sıradan bir import bağlantı istemesin diye. */
  common: string[];
  /** Standart kütüphanede olup sitede olmayan paketler. */
  absent: string[];
}

export function isPrebuilt(library: Library, path: string): boolean {
  return Object.hasOwn(library.packages, path);
}

/** paths'teki hazır paketler ve onların, dolaylı da olsa, import ettikleri. */
export function withDependencies(library: Library, paths: string[]): string[] {
  const all = new Set(paths.filter((path) => isPrebuilt(library, path)));
  for (const path of all) for (const next of library.packages[path]?.imports ?? []) all.add(next);
  return [...all];
}
