package serve

import (
	"net"
	"net/netip"
	"slices"
)

func addressOf(addr net.Addr) netip.AddrPort {
	tcp, _ := addr.(*net.TCPAddr)
	return netip.AddrPortFrom(tcp.AddrPort().Addr().Unmap(), tcp.AddrPort().Port())
}

// isProxy reports whether a peer is trusted to say whom it speaks for.
func (s *Server) isProxy(peer netip.Addr) bool {
	return slices.ContainsFunc(s.Proxies, func(proxy netip.Prefix) bool { return proxy.Contains(peer) })
}

// reachableAt returns the address to give guests for a listener. For one on every
// interface, that is this machine's on the home network, if it has one.
func reachableAt(listener net.Addr) string {
	if addr := addressOf(listener).Addr(); !addr.IsUnspecified() {
		return addr.String()
	}
	var best netip.Addr
	rank := func(addr netip.Addr) int {
		return slices.Index([]bool{netip.MustParsePrefix("192.168.0.0/16").Contains(addr), addr.Is4() && addr.IsPrivate(), addr.Is4(), addr.IsValid(), true}, true)
	}
	addrs, _ := net.InterfaceAddrs() // Without them there is still the loopback.
	for _, found := range addrs {
		if prefix, err := netip.ParsePrefix(found.String()); err == nil && prefix.Addr().IsGlobalUnicast() && rank(prefix.Addr()) < rank(best) {
			best = prefix.Addr()
		}
	}
	if !best.IsValid() {
		return "127.0.0.1"
	}
	return best.String()
}
