// Kod, juri klasöründe: her klasör ayrı bir pakettir.
package talim
