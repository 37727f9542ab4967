// Go kodunun renkleri: düzenleyicide de, yalnızca okunan parçalarda da aynı sınıflar.
import { goLanguage } from "@codemirror/lang-go";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { el } from "./dom.ts";

export const colours = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null], class: "go-kw" },
  { tag: [tags.string, tags.character], class: "go-str" },
  { tag: tags.number, class: "go-num" },
  { tag: tags.comment, class: "go-com" },
  { tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName))], class: "go-fn" },
]);

export function codeBlock(text: string): HTMLElement {
  const block = el("pre", { class: "work-code", tabindex: "0" });
  highlightCode(
    text, goLanguage.parser.parse(text), colours,
    (piece, classes) => { block.append(classes ? el("span", { class: classes }, piece) : piece); },
    () => { block.append("\n"); },
  );
  return block;
}
