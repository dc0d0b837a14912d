package club

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"math/big"
	"strings"

	"dominoes/internal/store"
	"dominoes/internal/text"
)

// alphabet has no vowel, so a code spells no word, and no two signs that look alike.
// Each of its twenty holds 4.3 bits.
const alphabet = "34679CDFHJKMNPQRTWXY"

const (
	codeLength  = 8  // 34 bits
	tokenLength = 20 // 86 bits
)

func draw(length int) string {
	signs := make([]byte, length)
	for i := range signs {
		n, _ := rand.Int(rand.Reader, big.NewInt(int64(len(alphabet)))) // The system's randomness never fails.
		signs[i] = alphabet[n.Int64()]
	}
	return string(signs)
}

// spelled returns typed text in capitals and without its dashes and spaces, and
// reports whether that is so many signs of the alphabet.
func spelled(typed string, length int) (string, bool) {
	signs := strings.ToUpper(text.Letters(typed))
	return signs, len(signs) == length && strings.Trim(signs, alphabet) == ""
}

// NewCode returns a code for a table, like "K7M4-PQ9X".
func NewCode() string {
	code, _ := ParseCode(draw(codeLength))
	return code
}

// ParseCode returns a code as [NewCode] writes it, and reports whether some typed text
// could be one.
func ParseCode(typed string) (string, bool) {
	signs, ok := spelled(typed, codeLength)
	if !ok {
		return "", false
	}
	return signs[:codeLength/2] + "-" + signs[codeLength/2:], true
}

// NewToken returns a secret by which someone with no key is known again.
func NewToken() string { return draw(tokenLength) }

// ParseToken is like [ParseCode] for a token.
func ParseToken(typed string) (string, bool) { return spelled(typed, tokenLength) }

// TokenIdentity returns who someone with a token is.
func TokenIdentity(token string) store.Identity { return identity("token " + token) }

// KeyIdentity returns who someone is who has signed with an ssh key.
func KeyIdentity(publicKey []byte) store.Identity { return identity("key " + string(publicKey)) }

func identity(proof string) store.Identity {
	sum := sha256.Sum256([]byte(proof))
	return store.Identity(hex.EncodeToString(sum[:16]))
}
