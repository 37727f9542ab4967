// Kendin yaz: Langton'ın karıncası.
//
// n×n karelik bembeyaz bir bahçede bir karınca var. x sağa, y aşağıya artar;
// sol üst köşe 0 0'dır. Karınca x = y = n/2 karesinde, yukarı bakarak başlar.
// Her adımda, bastığı kare beyazsa sağına, siyahsa soluna döner; o karenin
// rengini değiştirir; sonra bir kare ilerler.
//
//  1. Yürüyüş. İlk satırdan n'yi, ikinciden adım sayısını oku. Yürüyüş bitince
//     sırayla "Konum: 6 5" (önce x, sonra y) ve "Siyah: 1" (siyah kare sayısı)
//     yaz. Bu örnek, n = 11 ve tek adım için. Şimdilik karınca kenara varmaz.
//  2. Harita. Kenarlar birleşsin: bir yandan çıkan, karşı yandan girsin. O iki
//     satırın ardından bahçenin her satırını, yukarıdan aşağıya, "Satır: ..#.."
//     diye yaz: siyah #, beyaz nokta. Karıncayı çizme.
//  3. Zaman makinesi. Girdi bitene kadar yeni adım sayıları oku. Karınca
//     kaldığı yerden yürüsün; her seferinde konumu, sayıyı ve haritayı yaz.
//     Eksi sayı, zamanı o kadar adım geri alsın; ama en çok başlangıca kadar.
//
// Denetim yalnızca "Konum:", "Siyah:" ve "Satır:" etiketlerine bakar; onları
// başka yerde kullanma. Bitince 70×70 bahçede 11000 adım yürüt de bak!
package main
