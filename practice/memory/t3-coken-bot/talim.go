// Talim 3 (yaz): Bot çöker, turnuva sürer.
//
// Turnuvaya herkes kendi botunu getirdi; biri çöktü diye oyun kapanmasın.
// Bot, açacağı kartın yerini ve bir hata döndüren bir fonksiyondur:
// func() (int, error). askBot adında, botu alıp bir kez çağıran ve yine
// (int, error) döndüren bir fonksiyon yaz:
//
//   - Bot düzgünce dönerse iki sonucunu da olduğu gibi döndür.
//   - Bot paniklerse -1 ile bir hata döndür. Bu hata, verilen.go'daki
//     errCrashed'i sarsın (errors.Is onu bulabilsin); yazısında paniğin
//     değeri de geçsin. O değer her türden olabilir.
package talim
