// Düzenleyici. Dosyaların aslı Work'tedir: her tuş oraya yazılır, orada değişen de buraya yansır.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, isolateHistory } from "@codemirror/commands";
import { goLanguage } from "@codemirror/lang-go";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { ChangeSet, EditorState, Transaction, type Text } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import type { Finding } from "../types.ts";
import { colours } from "./code.ts";
import type { Work } from "./work.ts";

const phrases = { "Control character": "Görünmez karakter", "Selection deleted": "Seçim silindi", Diagnostics: "Hatalar", close: "kapat" };

/** before'u after yapan tek değişiklik; ortak baş ve son yerinde kaldığı için imleç de kalır. */
function difference(before: string, after: string): ChangeSet {
  const most = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < most && before[head] === after[head]) head++;
  while (tail < most - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return ChangeSet.of({ from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) }, before.length);
}

/** Sütun 0 ise satırın girintiden sonraki ilk harfi. */
function position(doc: Text, line: number, column: number): number {
  const { from, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  if (column < 1) return from + text.length - text.trimStart().length;
  return from + Math.min(text.length, column - 1);
}

function diagnostic(state: EditorState, { line, column, message }: Finding): Diagnostic {
  const from = position(state.doc, line, column);
  const end = state.doc.lineAt(from).to;
  return { from, to: column < 1 ? end : Math.max(state.wordAt(from)?.to ?? 0, Math.min(from + 1, end)), severity: "error", message };
}

/** Tab, imlecin olduğu yere sekme koyar; bir seçim varsa satırlarını içeri alır. */
function tab(view: EditorView): boolean {
  if (view.state.readOnly || !view.state.selection.main.empty) return indentMore(view);
  view.dispatch(view.state.replaceSelection("\t"), { userEvent: "input" });
  return true;
}

export class Editor {
  private readonly view: EditorView;
  /** Açık olmayan dosyaların imleci, geçmişi ve işaretleri. */
  private readonly parked = new Map<string, EditorState>();

  constructor(
    host: HTMLElement,
    private readonly work: Work,
    public path: string,
    private readonly options: { isLocked(path: string): boolean; submit(): void; describedBy: string },
  ) {
    this.view = new EditorView({
      parent: host,
      state: this.stateOf(path),
      dispatchTransactions: (transactions, view) => {
        for (const transaction of transactions) {
          view.update([transaction]);
          if (transaction.docChanged && !transaction.annotation(Transaction.remote)) this.save(transaction);
        }
      },
    });
  }

  open(path: string): void {
    if (path === this.path) return;
    this.parked.set(this.path, this.view.state);
    this.path = path;
    this.view.setState(this.stateOf(path));
    this.view.dispatch({ effects: EditorView.scrollIntoView(this.view.state.selection.main.head, { y: "center" }) });
  }

  /** İmleci bir yere götürür. Yalnızca düzenleyici kayar; okur sayfanın başındaki metni kaçırmaz. */
  goTo(line: number, column = 0): void {
    const anchor = position(this.view.state.doc, line, column);
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor) });
  }

  focus(): void {
    this.view.focus();
    this.view.dom.scrollIntoView({ block: "nearest" });
  }

  type(text: string): void {
    if (!this.view.state.readOnly) this.view.dispatch(this.view.state.replaceSelection(text), { userEvent: "input.type" });
    this.view.focus();
  }

  /** Açık dosyayı, Ctrl-Z ile geri alınabilecek biçimde değiştirir. İmleç satırında kalır. */
  rewrite(text: string): void {
    const { doc, selection } = this.view.state;
    const changes = difference(doc.toString(), text);
    const anchor = position(changes.apply(doc), doc.lineAt(selection.main.head).number, 0);
    this.view.dispatch({ changes, selection: { anchor }, annotations: isolateHistory.of("full") });
  }

  /** Dosya başka bir yerden değiştiyse ona yetişir. */
  sync(): void {
    const catchUp = this.catchUp(this.view.state, this.path);
    if (catchUp.docChanged) this.view.dispatch(catchUp);
  }

  /** Eski işaretleri kaldırır, bunları koyar. */
  mark(findings: Finding[]): void {
    const marks = (state: EditorState, path: string) =>
      setDiagnostics(state, findings.filter(({ file }) => file === path).map((finding) => diagnostic(state, finding)));
    for (const path of new Set([...this.parked.keys(), ...findings.map(({ file }) => file)])) {
      const state = this.stateOf(path);
      this.parked.set(path, state.update(marks(state, path)).state);
    }
    this.view.dispatch(marks(this.view.state, this.path));
  }

  private save({ startState, changes, newDoc }: Transaction): void {
    // Başka bir sekmenin yazdığı bize henüz bildirilmemiş olabilir; onu ezmez, bu tuşla birleştiririz.
    const missed = this.catchUp(startState, this.path).changes;
    this.work.save(this.path, missed.map(changes).apply(newDoc).toString());
    this.sync();
  }

  private catchUp(state: EditorState, path: string): Transaction {
    return state.update({
      changes: difference(state.doc.toString(), state.toText(this.work.text(path) ?? "").toString()),
      annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
    });
  }

  private stateOf(path: string): EditorState {
    const parked = this.parked.get(path);
    if (parked) return this.catchUp(parked, path).state;
    const submit = () => {
      this.options.submit();
      return true;
    };
    return EditorState.create({
      doc: this.work.text(path) ?? "",
      extensions: [
        lintGutter(), lineNumbers(), highlightActiveLine(), highlightActiveLineGutter(), highlightSpecialChars(), history(),
        path.endsWith(".go") ? [goLanguage, syntaxHighlighting(colours), indentOnInput(), bracketMatching(), EditorView.lineWrapping] : [],
        indentUnit.of("\t"),
        // Ctrl-S alışkanlığı sayfayı kaydetmeye kalkmasın: dosya zaten kayıtlıdır.
        keymap.of([{ key: "Mod-Enter", run: submit }, { key: "Mod-s", run: () => true }, { key: "Tab", run: tab, shift: indentLess }]),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorState.readOnly.of(this.options.isLocked(path)),
        EditorState.phrases.of(phrases),
        EditorView.contentAttributes.of({
          "aria-label": `Kod: ${this.work.name(path)}`, "aria-describedby": this.options.describedBy, tabindex: "0",
        }),
        EditorView.scrollHandler.of(scrollInside),
      ],
    });
  }
}

/** Odak başka yerdeyken CodeMirror'ın sayfayı da kaydırmasını önler; satırı kutunun üst yanına getirir. */
function scrollInside(view: EditorView, range: { head: number }): boolean {
  if (view.hasFocus) return false;
  view.scrollDOM.scrollTop = view.lineBlockAt(range.head).top - view.scrollDOM.clientHeight / 3;
  return true;
}
