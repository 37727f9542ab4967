// Kod, internal/kasa klasöründe: onu yalnızca bu klasörün ve alt klasörlerinin kodu kullanabilir.
package talim
