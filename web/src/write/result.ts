// Son işin sonucu: karar, açıklaması ve hatalı satırlara giden düğmeler.
import type { Finding } from "../types.ts";
import { button, el } from "./dom.ts";

export class Result {
  private readonly status = el("div", { role: "status" });
  private readonly places = el("p", { class: "result-places" });
  private readonly stale = el("p", { class: "work-hint", hidden: "" }, "Kod bu sonuçtan sonra değişti.");
  readonly element = el("div", { class: "result" }, this.status, this.places, this.stale);
  findings: Finding[] = [];
  private about: string | undefined;

  constructor(private readonly nameOf: (path: string) => string, private readonly visit: (finding: Finding) => void) {}

  /** about, sonucun hangi kod için verildiğidir; koddan bağımsız bir iletide yoktur. */
  show(headline: string, text = "", findings: Finding[] = [], about?: string): void {
    this.findings = findings;
    this.about = about;
    this.element.dataset.tone = headline === "Tamam" ? "good" : text ? "bad" : "plain";
    this.status.replaceChildren(...(headline ? [el("strong", {}, headline)] : []), ...(text ? ["\n", el("pre", { tabindex: "0" }, text)] : []));
    const lines = new Map(findings.map((finding) => [`${this.nameOf(finding.file)}, ${finding.line}. satır`, finding]));
    this.places.replaceChildren(...[...lines].map(([label, finding]) => button(label, () => { this.visit(finding); })));
    this.stale.hidden = true;
  }

  /** Kod artık sonucun verildiği kod değilse bunu söyler. */
  compare(code: string): void {
    this.stale.hidden = this.about === undefined || this.about === code;
  }
}
