// Package doors is the flags that host and serve share.
package doors

import (
	"fmt"
	"log/slog"
	"maps"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"dominoes/internal/club"
	"dominoes/internal/serve"
)

// Flags say where host and serve listen, and whom they let in.
type Flags struct {
	listen, name     string
	sshPort, webPort uint16
	proxies, limits  []string
}

// Add gives a command the flags, with the address that it listens on by default.
func (f *Flags) Add(cmd *cobra.Command, listen string) {
	flags := cmd.Flags()
	flags.StringVar(&f.listen, "listen", listen, "listen on this `ADDRESS` of the machine; empty is all of them")
	flags.Uint16Var(&f.sshPort, "ssh-port", serve.DefaultSSHPort, "take ssh on port `N`; 0 picks a free one")
	flags.Uint16Var(&f.webPort, "web-port", serve.DefaultWebPort, "serve the page on port `N`; 0 picks a free one")
	flags.StringVar(&f.name, "name", "", "put this `HOST` name in invitations, in place of the machine's address")
	flags.StringArrayVar(&f.proxies, "proxy", nil, "take visitors' addresses from the proxy at this `ADDRESS` or range; may be repeated")
	flags.StringArrayVar(&f.limits, "limit", nil, "set a limit, as `K=V`; may be repeated")
	var names []string
	for _, name := range slices.Sorted(maps.Keys(limitsByName(new(club.Limits), new(int), new(int)))) {
		names = append(names, name+"=")
	}
	// It fails only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc("limit", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp|cobra.ShellCompDirectiveNoSpace))
}

// Usual returns the doors that the menu's Invite friends opens.
func Usual(dir string) serve.Config {
	return serve.Config{
		SSHPort: serve.DefaultSSHPort, WebPort: serve.DefaultWebPort,
		Dir: dir, Limits: club.DefaultLimits(), Log: slog.New(slog.DiscardHandler),
	}
}

// Config returns the doors that the flags ask for, with their files in a folder.
func (f *Flags) Config(dir string) (serve.Config, error) {
	c := Usual(dir)
	c.Listen, c.Name, c.SSHPort, c.WebPort = strings.Trim(f.listen, "[]"), f.name, int(f.sshPort), int(f.webPort)
	if strings.ContainsFunc(f.name, func(r rune) bool { return !strings.ContainsRune(hostNameSigns, r) }) {
		return c, fmt.Errorf("--name takes a host's name or address, not %.40q", f.name)
	}
	for _, typed := range f.proxies {
		proxy, err := netip.ParsePrefix(typed)
		if addr, plain := netip.ParseAddr(typed); plain == nil {
			proxy, err = addr.Prefix(addr.BitLen())
		}
		if err != nil {
			return c, fmt.Errorf("--proxy takes an address like 10.0.0.2 or a range like 10.0.0.0/24, not %.40q", typed)
		}
		c.Proxies = append(c.Proxies, proxy)
	}
	login, silence := int(c.Limits.Login.Seconds()), int(c.Limits.Silence.Seconds())
	limits := limitsByName(&c.Limits, &login, &silence)
	for _, typed := range f.limits {
		name, value, _ := strings.Cut(strings.ToLower(typed), "=")
		n, err := strconv.Atoi(value)
		switch limit := limits[name]; {
		case limit == nil:
			return c, fmt.Errorf("there is no limit %.40q: choose from %s", name, strings.Join(slices.Sorted(maps.Keys(limits)), ", "))
		case err != nil || n < 1 || n > 1_000_000:
			return c, fmt.Errorf("--limit %s needs a whole number from 1 to a million, not %.40q", name, value)
		default:
			*limit = n
		}
	}
	c.Limits.Login, c.Limits.Silence = time.Duration(login)*time.Second, time.Duration(silence)*time.Second
	return c, nil
}

const hostNameSigns = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-:_"

func limitsByName(l *club.Limits, loginSeconds, silenceSeconds *int) map[string]*int {
	return map[string]*int{
		"connections": &l.Connections, "per-address": &l.PerAddress, "guesses": &l.Guesses, "login": loginSeconds,
		"silence": silenceSeconds, "input": &l.Input, "talk": &l.Talk, "tables": &l.Tables, "saves": &l.Saves, "disk": &l.Disk,
	}
}
