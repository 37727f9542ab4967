// Talim 3 (hatayı bul): Cömert terazi.
//
// Terazi, poşetteki meyvelerin gramlarını toplayacaktı. Üç koca karpuz koyuyoruz,
// "3 gram" diyor. weigh'i düzelt.
package talim

func weigh(grams []int) int {
	total := 0
	for gram := range grams {
		total += gram
	}
	return total
}
