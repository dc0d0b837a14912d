// Dominoes plays and teaches seven domino games in a terminal.
package main

import (
	"context"
	"os"

	"dominoes/internal/boot"
	"dominoes/internal/cli"
)

func main() {
	boot.Done()
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
