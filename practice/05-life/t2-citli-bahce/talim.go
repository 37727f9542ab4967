// Talim 2 (yaz): Çitli bahçe.
//
// Bu bahçenin kenarları birleşmiyor: çitin ötesinde hayat yok. Field türüne
// Alive adında bir metot yaz. Sırayla x ile y'yi (int) alsın; y. satırın x.
// hücresi canlıysa true döndürsün. İkisi de sıfırdan sayılır. Alanın dışındaki
// her yer ölüdür, eksi sayılar da. Alan her boyda, hatta boş olabilir.
//
//	..O     f.Alive(2, 0) → true     f.Alive(3, 0)  → false
//	O..     f.Alive(1, 1) → false    f.Alive(0, -1) → false
package talim

type Field [][]bool
