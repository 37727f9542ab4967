package main

func writeGames(*site) error { return nil }
