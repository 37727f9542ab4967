package main

func writePages(*site) error { return nil }
