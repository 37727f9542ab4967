// Talim 5 (yaz): Seranın kapıları.
//
// verilen.go'da üç fonksiyon hazır: openDoor, closeDoor ve water. Sen tend
// adında bir fonksiyon yaz: saksı numaralarını ([]int) alsın, error döndürsün.
//
// Önce "dış", sonra "iç" kapıyı aç. Saksıları sırayla water ile sula; water
// hata verirse kalanları bırak, o hatayı döndür. Hepsi sulandıysa nil döndür.
//
// Çıkarken önce "iç", sonra "dış" kapı kapanmalı, yoksa fideler donar. Olmayan
// bir saksıda water programı çökertiyor. Bunu önlemeye de kestirmeye de
// çalışma, bırak çöksün; ama kapılar o zaman bile kapanmış olsun.
package talim
