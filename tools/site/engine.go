package main

func writeEngine(*site) error { return nil }
