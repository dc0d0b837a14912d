package serve

import (
	"crypto/ed25519"
	"encoding/pem"
	"fmt"

	"golang.org/x/crypto/ssh"

	"dominoes/internal/store"
)

// hostKey returns the one key by which guests know this machine, and makes it the
// first time. A changed key would lock them all out.
func hostKey(dir string) (ssh.Signer, error) {
	data, err := store.Secret(dir, "ssh_host_ed25519_key", func() ([]byte, error) {
		_, key, err := ed25519.GenerateKey(nil)
		if err != nil {
			return nil, err
		}
		block, err := ssh.MarshalPrivateKey(key, "dominoes")
		if err != nil {
			return nil, err
		}
		return pem.EncodeToMemory(block), nil
	})
	if err != nil {
		return nil, err
	}
	key, err := ssh.ParsePrivateKey(data)
	if err != nil {
		return nil, fmt.Errorf("the host key in %s is damaged, and deleting it makes a new one: %w", dir, err)
	}
	return key, nil
}
