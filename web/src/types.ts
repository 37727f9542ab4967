// Sitenin parçalarının birbirine verdiği sözler. Bütün yollar deponun köküne göredir.

/** Yoldan dosyanın metnine. */
export type Files = Record<string, string>;

/** veri/KLASÖR.json: bir oyunu, adımı ya da görevi derleyip sınamak için gereken her şey. */
export interface Workspace {
  dir: string;
  moduleDir: string;
  modulePath: string;
  files: Files;
  /** Düzenleyicide gösterilen dosyalar; ilki önce açılır. */
  shown: string[];
}

/** veri/gorevler.json bunların, kurstaki sırayla, bir listesidir. */
export interface Task {
  id: string;
  kind: "derlet" | "bul" | "yaz" | "sina" | "alistirma" | "program";
  title: string;
  dir: string;
  /** Öğrencinin dosyası ve görevin oradaki satırı. */
  file: string;
  line: number;
  /** Alıştırmanın fonksiyonu: "mirror", "game.scream". */
  func?: string;
  homework: boolean;
  /** Görev tarayıcıda sınanamıyorsa nedeni. */
  needsMachine?: string;
  /** Çözümümüzün sitedeki yolu; çözümsüz baskıda yoktur. */
  solution?: string;
}

/** Kodda işaretlenecek bir yer. */
export interface Finding {
  file: string;
  line: number;
  /** Bayt değil, JavaScript'in saydığı harf; bilinmiyorsa 0. */
  column: number;
  message: string;
}

export interface Verdict {
  status: "Tamam" | "Olmadı" | "Derlenmedi";
  /** defter'in aynı durumda yazdığı açıklama. */
  text: string;
  findings: Finding[];
}

/** Derlenmiş bir program ya da neden derlenmediği. */
export type Build = { wasm: Uint8Array<ArrayBuffer> } | { output: string };

/** İndirme ya da derleme sürerken çağrılır; fraction bilinmiyorsa yoktur. */
export type Progress = (what: string, fraction?: number) => void;

/** Uzun bir işin nasıl durdurulacağı ve nereye haber vereceği. */
export interface Control {
  signal: AbortSignal;
  progress: Progress;
}
