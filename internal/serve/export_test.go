package serve

import "net"

// On returns the configuration with its doors on another network.
func (c Config) On(listen func(network, address string) (net.Listener, error)) Config {
	c.network = listen
	return c
}
