package main

import (
	"testing"

	"github.com/spf13/cobra"
)

func TestADoubleClickOnWindowsIsNotRefused(t *testing.T) {
	if cobra.MousetrapHelpText != "" {
		t.Errorf("cobra would say %q and exit", cobra.MousetrapHelpText)
	}
}
