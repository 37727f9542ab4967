// Sitenin veri/ klasöründen okunanlar.
import { siteURL } from "../site.ts";
import type { Task, Workspace } from "../types.ts";

export async function loadJSON<T>(path: string): Promise<T> {
  try {
    const response = await fetch(siteURL(path));
    if (!response.ok) throw new Error(response.statusText);
    return (await response.json()) as T;
  } catch (cause) {
    throw new Error(`${path} indirilemedi. Bağlantını denetle.`, { cause });
  }
}

export const loadTasks = () => loadJSON<Task[]>("veri/gorevler.json");
export const loadWorkspace = (dir: string) => loadJSON<Workspace>(`veri/${dir}.json`);
