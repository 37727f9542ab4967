// Terminalin satır kipi: yazılan, Enter'a basılana dek burada bekler ve düzeltilebilir.

export interface LineEvents {
  echo(text: string): void;
  /** Programa gidecek yazı; boşsa girdi bitmiştir. */
  send(text: string): void;
  interrupt(): void;
}

// Ok tuşları ve terminalin kendi yanıtları Esc ile başlar; satırda işleri yoktur.
// eslint-disable-next-line no-control-regex -- aranan şey denetim kodlarının kendisi
export const escapeSequence = /\x1b(\[[0-?]*[ -/]*[@-~]|[\]P][^\x07\x1b]*(\x07|\x1b\\)|O.|.)?/gs;

const wide = /[\p{Emoji_Presentation}\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/u;
const attached = /[\p{M}\p{Cf}]/u;

export class Line {
  /** Her öge ekranda tek bir harftir; üstündeki işaretler onunla birlikte silinir. */
  private letters: string[] = [];

  constructor(private readonly events: LineEvents) {}

  type(keys: string): void {
    let echo = "";
    for (const key of keys.replace(escapeSequence, "").replace(/\r\n?/g, "\n")) {
      if (key === "\n") {
        echo += "\r\n";
        this.send("\n");
      } else if (key === "\x04") { // Ctrl-D
        this.send("");
      } else if (key === "\x03") { // Ctrl-C
        echo += "^C\r\n";
        this.letters = [];
        this.events.interrupt();
      } else if (key === "\x7f" || key === "\b") {
        echo += this.erase(1);
      } else if (key === "\x15") { // Ctrl-U
        echo += this.erase(this.letters.length);
      } else if (key === "\t" || !/\p{Cc}/u.test(key)) {
        echo += key === "\t" ? " " : key;
        this.letters.push(attached.test(key) ? (this.letters.pop() ?? "") + key : key);
      }
    }
    this.events.echo(echo);
  }

  private send(ending: string): void {
    this.events.send(this.letters.splice(0).join("") + ending);
  }

  private erase(count: number): string {
    const cells = this.letters.splice(-count).reduce((sum, letter) => sum + (wide.test(letter) ? 2 : 1), 0);
    // 45. kip açıkken imleç, satırın başından bir üsttekinin sonuna geçebilir.
    return `\x1b[?45h${"\b\x1b[X".repeat(cells)}\x1b[?45l`;
  }
}
