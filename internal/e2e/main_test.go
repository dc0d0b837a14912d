//go:build unix

package e2e_test

import (
	"testing"

	"dominoes/internal/testkit/ptytest"
)

func TestMain(m *testing.M) { ptytest.Main(m) }
