// Dominoes plays and teaches seven domino games in a terminal.
package main

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"dominoes/internal/boot"
	"dominoes/internal/cli"
)

// On Windows, cobra would refuse to run when the program is double-clicked.
func init() { cobra.MousetrapHelpText = "" }

func main() {
	boot.Done()
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
