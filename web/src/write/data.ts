// Sitenin veri/ klasöründen okunanlar.
import { siteURL } from "../site.ts";
import type { Task, Workspace } from "../types.ts";

/** Sunucu dosyayı vermediyse hatanın cause alanı durum kodudur. */
export async function loadJSON<T>(path: string): Promise<T> {
  const unreachable = (cause: unknown): never => {
    throw new Error(`${path} indirilemedi. Bağlantını denetle.`, { cause });
  };
  const response = await fetch(siteURL(path)).catch(unreachable);
  if (!response.ok) throw new Error(`Sunucu ${path} dosyasını vermedi (${response.status}). Sayfayı yenile.`, { cause: response.status });
  return response.json().catch(unreachable) as Promise<T>;
}

export const loadTasks = () => loadJSON<Task[]>("veri/gorevler.json");
export const loadWorkspace = (dir: string) => loadJSON<Workspace>(`veri/${dir}.json`);
