package talim

func winner(balloons []string, fly func(balloon string)) string {
	landed := make(chan string)
	for _, balloon := range balloons {
		go func() {
			fly(balloon)
			select {
			case landed <- balloon:
			default:
			}
		}()
	}
	return <-landed
}
