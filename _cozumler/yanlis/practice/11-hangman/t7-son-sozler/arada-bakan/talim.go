package talim

import "context"

func lastWords(ctx context.Context, words <-chan string) ([]string, error) {
	var heard []string
	for word := range words {
		if ctx.Err() != nil {
			return heard, ctx.Err()
		}
		heard = append(heard, word)
	}
	return heard, nil
}
