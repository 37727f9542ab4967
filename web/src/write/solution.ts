// Bizim çözümümüz. Öğrencininki geçmeden ne gösterilir ne de indirilir.
import type { Task } from "../types.ts";
import { codeBlock } from "./code.ts";
import { loadJSON } from "./data.ts";
import { el, reason } from "./dom.ts";
import { stateOf } from "./marks.ts";
import { watch } from "./store.ts";

export function solutionBox({ id, solution }: Task): HTMLElement {
  const host = el("div");
  if (!solution) return host;
  const body = el("div");
  const box = el("details", { class: "our-solution" }, el("summary", {}, "Bizim çözümümüzle karşılaştır"), body);
  box.addEventListener("toggle", () => {
    if (!box.open) return;
    loadJSON<string>(solution).then(
      (text) => { body.replaceChildren(codeBlock(text)); },
      (error: unknown) => { body.replaceChildren(el("p", {}, reason(error))); },
    );
  });
  watch(() => {
    // Çözüme bakarak kendi kodunu düzelten okurun önünden kutu kaybolmasın.
    if (stateOf(id) === "none") box.remove();
    else if (!box.parentNode) host.append(box);
  });
  return host;
}
