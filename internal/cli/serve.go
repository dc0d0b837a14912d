package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"dominoes/internal/cli/doors"
	"dominoes/internal/cli/games"
	"dominoes/internal/cli/report"
	"dominoes/internal/serve"
	"dominoes/internal/store"
	"dominoes/internal/text"
)

// listening is what serve --json prints.
type listening struct {
	SSH string `json:"ssh"`
	Web string `json:"web"`
}

var errStopping = errors.New("the server is stopping. Your matches and seats are kept: come back in a moment")

func newServeCommand() *cobra.Command {
	var (
		flags             doors.Flags
		engines           games.EngineFlag
		dir, passwordFile string
		asJSON            bool
	)
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run a club that stays open: a lobby and many tables",
		Long: `Run a club that stays open: a lobby, many tables and no screen. It listens on the
loopback until --listen says otherwise, logs to standard error, and stops cleanly on
SIGTERM. Every table carries on after a restart.`,
		Example:           "  dominoes serve\n  dominoes serve --listen 0.0.0.0 --name dominoes.example.org --password-file password",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			config, err := flags.Config(cmp.Or(dir, store.Default().Folder("club")))
			if err != nil {
				return err
			}
			if cmd.Flags().Changed("password-file") {
				if config.Password, err = readPassword(passwordFile); err != nil {
					return failed(err)
				}
			}
			config.Tables = store.At(filepath.Join(config.Dir, "tables"), "").WithEngines(engines.Named())
			return failed(runServer(cmd, config, asJSON))
		},
	}
	engines.Add(cmd)
	flags.Add(cmd, "127.0.0.1")
	cmd.Flags().StringVar(&dir, "data", "", "keep tables, visitors and the host key in `DIR`")
	cmd.Flags().StringVar(&passwordFile, "password-file", "", "ask everyone for the password on the first line of `FILE`")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the addresses as a line of JSON, once listening")
	// These fail only for a flag that does not exist.
	_, _ = cmd.MarkFlagDirname("data"), cmd.MarkFlagFilename("password-file")
	return cmd
}

func runServer(cmd *cobra.Command, config serve.Config, asJSON bool) error {
	if config.Dir == "" {
		return store.ErrNoHome
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	config.Log = slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))
	server, err := serve.Open(config)
	if err != nil {
		return err
	}
	config.Log.Info("listening", "ssh", server.SSHAddress(), "web", server.WebAddress(), "host_key", server.Fingerprint())
	if asJSON {
		err = report.JSON(cmd.OutOrStdout(), listening{SSH: server.SSHAddress(), Web: server.WebAddress()})
	}
	if err == nil {
		<-ctx.Done()
	}
	defer config.Log.Info("stopped")
	return errors.Join(err, server.Close(errStopping))
}

// readPassword returns the first line of a file.
func readPassword(path string) (string, error) {
	const limit = 4096
	file, err := os.Open(path)
	if err != nil {
		return "", fmt.Errorf("cannot read the password: %w", err)
	}
	defer file.Close() //nolint:errcheck // It was only read.
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	if err != nil {
		return "", fmt.Errorf("cannot read the password: %w", err)
	}
	password, _, _ := strings.Cut(text.Decode(data), "\n")
	if password = strings.TrimSpace(password); password == "" || len(data) > limit {
		return "", fmt.Errorf("%s must have the password on its first line, and at most %d bytes", path, limit)
	}
	return password, nil
}
