/** Sitenin kökündeki bir yolun adresi. Site bir alt yolda da durabilir; betikler hep kökteki betik/ klasöründedir. */
export function siteURL(path: string): URL {
  return new URL(`../${path}`, import.meta.url);
}
