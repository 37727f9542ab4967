package main

import (
	"context"
	"errors"

	"example.com/gogiller/internal/catalog"
)

func handOut(c *catalog.Catalog, args []string) error {
	return errors.ErrUnsupported
}

func handIn(ctx context.Context, c *catalog.Catalog, args []string) error {
	return errors.ErrUnsupported
}
