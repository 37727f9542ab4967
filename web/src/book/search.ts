import { siteURL } from "../site.ts";
import { finder, type Hit, type Index } from "./find.ts";

const shown = 50;

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

function result({ section, excerpt }: Hit): HTMLElement {
  const link = element("a", element("small", section.chapter), " ", section.title);
  link.setAttribute("href", siteURL(section.path).href);
  return element("li", link, element("p", ...excerpt.map((part, i) => (i % 2 ? element("mark", part) : part))));
}

async function load(): Promise<ReturnType<typeof finder>> {
  const response = await fetch(siteURL("ara/dizin.json"));
  return finder((await response.json()) as Index);
}

/** Arama sayfasını çalıştırır. Dizin ilk aramada indirilir; sorgu adreste durur ki "geri" sonuçlara dönsün. */
export function mountSearch(form: HTMLElement): void {
  const input = form.querySelector("input");
  const status = document.querySelector(".found");
  const list = document.querySelector(".results");
  if (!input || !status || !list) return;
  let loading: ReturnType<typeof load> | undefined;

  const search = async () => {
    let hits: Hit[] = [];
    try {
      if (input.value.trim()) hits = (await (loading ??= load()))(input.value);
    } catch {
      loading = undefined;
      status.textContent = "Arama dizini indirilemedi. Bağlantına bakıp yeniden ara.";
      return;
    }
    const query = input.value.trim();
    list.replaceChildren(...hits.slice(0, shown).map(result));
    if (!query) status.textContent = "";
    else if (hits.length === 0) status.textContent = `“${query}” kitapta geçmiyor. Daha kısa bir sözcük ya da İngilizcesini dene.`;
    else status.textContent = `${hits.length} yerde geçiyor${hits.length > shown ? `; ilk ${shown} tanesi aşağıda` : ""}.`;
    history.replaceState(null, "", query ? `?q=${encodeURIComponent(query)}` : location.pathname);
  };

  input.addEventListener("input", () => void search());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void search();
  });
  input.value ||= new URLSearchParams(location.search).get("q") ?? "";
  void search();
}
