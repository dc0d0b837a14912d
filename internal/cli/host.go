package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"dominoes/internal/cli/doors"
	"dominoes/internal/cli/games"
	"dominoes/internal/host"
	"dominoes/internal/player"
	"dominoes/internal/serve"
	"dominoes/internal/store"
	"dominoes/rules"
)

// guestsFolder has the host key, and the settings of guests.
const guestsFolder = "guests"

// hostFlags are those of the host command.
type hostFlags struct {
	games.TableFlags
	doors.Flags
	engines        games.EngineFlag
	seed           uint64
	standIn, clock time.Duration
	plainly        bool
}

func newHostCommand() *cobra.Command {
	var f hostFlags
	cmd := &cobra.Command{
		Use:   "host GAME or FILE",
		Short: "Open a table that friends join from their own screens",
		Long: `Open a table that friends join from their own screens, with nothing to install.
In --players, guest is a seat for someone who joins; without it there is you and one
guest, or three with partners. With no person in the list, this screen shows the
table and no hand. A save that was hosted opens with the same code and seats.`,
		Example:           "  dominoes host draw\n  dominoes host mexican-train --players Ada,guest,guest,bot\n  dominoes host dominican --players guest,guest,guest,guest",
		ValidArgsFunction: games.CompleteOrFile,
		RunE:              f.run,
	}
	f.TableFlags.Add(cmd)
	f.engines.Add(cmd)
	f.Flags.Add(cmd, "")
	cmd.Flags().Uint64Var(&f.seed, "seed", 0, "deal from seed `N`, from which anyone who knows it can work out every tile")
	cmd.Flags().DurationVar(&f.standIn, "stand-in", host.UsualStandIn, "have a bot play for someone who has been away for this `TIME`; 0 is never")
	cmd.Flags().DurationVar(&f.clock, "clock", 0, "have a bot make any move that takes this `TIME`, like 30s; 0 is never")
	addPlainFlag(cmd, &f.plainly)
	return cmd
}

func (f *hostFlags) run(cmd *cobra.Command, args []string) error {
	st := f.engines.Store(cmd)
	config, err := f.Config(st.Folder(guestsFolder))
	if err != nil {
		return err
	}
	if f.standIn < 0 || f.clock < 0 {
		return errors.New("--stand-in and --clock take a time like 30s or 2m, or 0")
	}
	guests := f.takeGuests()
	h, seats, err := f.open(cmd, st, args)
	if err != nil {
		return err
	}
	terms := host.UsualSharing(seats)
	terms.Seeded, terms.StandIn, terms.Clock = cmd.Flags().Changed("seed"), f.standIn, f.clock
	if guests != nil {
		terms.Guests = guests
	}
	hosting := &serve.Hosting{Config: config}
	defer hosting.Close()
	if err := hosting.Invite(h, terms); err != nil {
		return failed(errors.Join(fmt.Errorf("%w: choose another with --ssh-port or --web-port", err), h.Close()))
	}
	return sit(cmd, st, h, f.plainly)
}

// takeGuests puts stock names in place of the guests in --players, and returns their
// seats, or nil if it names none.
func (f *hostFlags) takeGuests() (guests map[rules.Seat]store.Identity) {
	entries := strings.Split(f.Players, ",")
	for i, entry := range entries {
		if strings.EqualFold(strings.TrimSpace(entry), "guest") {
			if guests == nil {
				guests = map[rules.Seat]store.Identity{}
			}
			guests[rules.Seat(i)], entries[i] = "", fmt.Sprint("Player ", i+1)
		}
	}
	f.Players = strings.Join(entries, ",")
	return guests
}

// open begins or resumes the match that the arguments name, and returns its seats.
func (f *hostFlags) open(cmd *cobra.Command, st *store.Store, args []string) (*host.Host, []player.Seat, error) {
	if path := strings.Join(args, " "); namesFile(path) {
		for _, flag := range []string{"rule", "preset", "seed"} {
			if cmd.Flags().Changed(flag) {
				return nil, nil, fmt.Errorf("--%s is for a new match, and %s has its own", flag, path)
			}
		}
		h, err := host.Resume(st, path)
		if err != nil {
			return nil, nil, failed(err)
		}
		l, _ := h.Listing()
		return h, l.Seats, nil
	}
	plan, err := f.Plan(cmd, args, st.Engines().Levels()...)
	if err == nil && !cmd.Flags().Changed("players") {
		plan, err = f.usualPlan(args, plan)
	}
	if err != nil {
		return nil, nil, err
	}
	if cmd.Flags().Changed("seed") {
		plan.Seed = f.seed
	}
	known := knownNames(cmd, st)
	player.NameSeats(plan.Seats, known[:min(len(known), 1)]) // The others may not be who joins.
	return host.Begin(plan, st), plan.Seats, nil
}

// usualPlan returns a plan for two people, or with partners for four.
func (f *hostFlags) usualPlan(args []string, usual host.Plan) (host.Plan, error) {
	players := 2
	if usual.Options.Teams() {
		players = usual.Options.Players()
	}
	named, _ := f.Choose(args) // It has been chosen once.
	named.Setup.Seats = make([]player.Seat, players)
	return host.NewPlan(named.Game, named.Setup)
}

// namesFile reports whether an argument is the path of a record, and not the name of
// a way to play.
func namesFile(arg string) bool {
	info, err := os.Stat(arg)
	named, _ := games.Find(arg)
	return err == nil && !info.IsDir() || strings.ContainsAny(arg, `./\`) && !strings.EqualFold(arg, named.Ours)
}
