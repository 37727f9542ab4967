package talim

import "context"

func lastWords(ctx context.Context, words <-chan string) ([]string, error) {
	var heard []string
	for {
		// İkisini birden bekleriz; yoksa adam susunca ctx'in bittiğini göremezdik.
		select {
		case word, open := <-words:
			if !open {
				return heard, nil
			}
			heard = append(heard, word)
		case <-ctx.Done():
			return heard, ctx.Err()
		}
	}
}
