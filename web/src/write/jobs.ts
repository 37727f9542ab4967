// Uzun işleri teker teker yürütür; ilerleme çubuğu, "Durdur" ve "Yeniden dene" buradadır.
import type { Control } from "../types.ts";
import { button, el, notice, reason } from "./dom.ts";
import { offlineReady } from "./offline.ts";

export class Jobs {
  readonly stop = button("Durdur", () => this.current?.abort());
  private readonly bar = el("progress", { max: "1" });
  private readonly label = el("span");
  private readonly meter = el("label", { class: "job-meter", hidden: "" }, this.bar, this.label);
  private readonly failure = el("div", { role: "alert" });
  readonly element = el("div", {}, this.meter, this.failure);
  private current: AbortController | undefined;
  private last: Promise<void> | undefined;

  /** say, sonucun yazıldığı yere yazar: iş başlarken eskisi silinir, durdurulursa bu söylenir. */
  constructor(private readonly say: (text: string) => void) {
    this.stop.disabled = true;
  }

  /** Süren işi durdurur, bunu başlatır. job, çubuğu boş bir iletiyle gizleyebilir. */
  async run(job: (c: Control) => Promise<void>): Promise<void> {
    this.current?.abort();
    const mine = (this.current = new AbortController());
    const starter = document.activeElement;
    const progress = (what: string, fraction?: number) => {
      if (this.current !== mine) return;
      this.meter.hidden = what === "";
      this.label.textContent = fraction === undefined ? what : `${what} %${Math.floor(fraction * 100)}`;
      if (fraction === undefined) this.bar.removeAttribute("value");
      else this.bar.value = fraction;
    };
    this.failure.replaceChildren();
    this.stop.disabled = false;
    progress("Hazırlanıyor…");
    this.say("");
    try {
      // Durdurulan iş terminali bırakmadan yenisi başlamasın.
      await (this.last = Promise.allSettled([this.last, offlineReady()]).then(() => {
        mine.signal.throwIfAborted();
        return job({ signal: mine.signal, progress });
      }));
    } catch (error) {
      if (this.current !== mine) return;
      if (mine.signal.aborted) this.say("Durduruldu.");
      else this.failure.append(notice(reason(error), button("Yeniden dene", () => this.run(job))));
    }
    if (this.current !== mine) return;
    progress("");
    this.current = undefined;
    // Kapanan düğmede kalan odak kaybolurdu.
    if (document.activeElement === this.stop && starter instanceof HTMLElement) starter.focus({ preventScroll: true });
    this.stop.disabled = true;
  }
}
