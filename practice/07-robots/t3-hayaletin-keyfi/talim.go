// Talim 3 (yaz): Hayaletin keyfi.
//
// Hayaletlerin de günü gününü tutmaz. int'ten mood adında bir tür türet. Bu
// türden dört sabit tanımla; değerleri iota ile 0'dan başlasın. fmt.Print bir
// mood'u yazarken sayısını değil, sağdaki yazıyı göstersin:
//
//	sleepy     "uykulu"
//	curious    "meraklı"
//	grumpy     "huysuz"
//	furious    "öfkeli"
//
// Bu dördünün dışındaki her değer, mood(4) de mood(-1) de, "tuhaf" görünsün.
package talim
