// Hangi görevlerin tamam olduğu. İşaret, görevi geçen koda bağlıdır: kod değişince düşer, geri gelince döner.
import type { Task } from "../types.ts";
import { digest, list, read, watch, write, type Records } from "./store.ts";

export type State = "done" | "changed" | "none";

/** Görevin alistirma.go'daki başlığının yeri; yoksa -1. */
export function headingAt(text: string, id: string): number {
  const label = id.slice(id.lastIndexOf("/") + 1);
  return [...text.matchAll(/^\/\/ Alıştırma (\w+)/gm)].find((match) => match[1] === label)?.index ?? -1;
}

/** Üç alıştırma aynı dosyadadır; ikincisini yazmak birincinin işaretini düşürmesin. */
function ownPart(text: string, id: string): string {
  const at = headingAt(text, id);
  return at < 0 ? text : (text.slice(at).split(/\n(?=\/\/ Alıştırma \w)/)[0] ?? "");
}

function sum(id: string, scope: string): string {
  const code = list("dosya", scope).map(([path, { text }]) => (path === scope ? ownPart(text, id) : text));
  return digest(code.join("").replace(/\s/g, "")); // biçimlemek kodu değiştirmez
}

/** Görev, kodun şimdiki hâliyle geçerse yazılacak kayıt. */
export function markFor(task: Task): Records["tamam"] {
  const scope = task.kind === "alistirma" ? task.file : `${task.dir}/`;
  return { scope, sum: sum(task.id, scope) };
}

export function setMark(id: string, mark?: Records["tamam"]): void {
  if (mark ?? read("tamam", id)) write("tamam", id, mark);
}

export function stateOf(id: string): State {
  const mark = read("tamam", id);
  if (!mark) return "none";
  return mark.sum === sum(id, mark.scope) ? "done" : "changed";
}

/** Sayfadaki görev bağlantılarını işaretler ve güncel tutar. */
export function markDone(): void {
  watch(() => {
    for (const link of document.querySelectorAll<HTMLElement>("[data-task-link]")) {
      const state = stateOf(link.dataset.taskLink ?? "");
      if (state === (link.dataset.state ?? "none")) continue;
      link.dataset.state = state;
      link.querySelector(".task-state")?.remove();
      if (state === "none") continue;
      const badge = link.appendChild(document.createElement("span"));
      badge.className = "task-state";
      badge.textContent = state === "done" ? " ✓ tamam" : " değişti";
    }
  });
}
