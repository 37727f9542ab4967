// Okumayı kolaylaştıran küçük dokunuşlar; sayfa bunlar olmadan da eksiksizdir.

/** Kod ve tablo kutuları klavyeyle kaydırılabilsin diye Tab durağıdır; kayacak bir şeyi olmayanı duraklardan çıkarır. */
export function skipFittingBoxes(): void {
  const observer = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
      else target.removeAttribute("tabindex");
    }
  });
  for (const box of document.querySelectorAll('.prose :is(pre, .scroll, .gallery, .chart)[tabindex="0"]')) observer.observe(box);
}

/** Kenardaki içindekilerde, okunmakta olan başlığı işaretler. */
export function followHeadings(): void {
  const places = [...document.querySelectorAll<HTMLAnchorElement>('.sidebar a[href^="#"]')].map((link) => ({
    link,
    heading: document.getElementById(decodeURIComponent(link.hash.slice(1))),
  }));
  const mark = () => {
    const current = places.findLast(({ heading }) => heading && heading.getBoundingClientRect().top < innerHeight / 3);
    for (const place of places) place.link.classList.toggle("here", place === current);
  };
  addEventListener("scroll", mark, { passive: true });
  mark();
}
