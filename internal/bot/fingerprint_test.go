package bot_test

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"strings"
	"testing"

	"dominoes/internal/player"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

// fingerprint hashes the moves that a level chooses along a seeded round of random
// play. A level that plays rounds out is slow, and is asked about fewer positions.
func fingerprint(t *testing.T, level player.Level, o *rules.Options, seed uint64) string {
	t.Helper()
	var choices []*rules.View
	for m := range matchtest.Positions(t, o, seed) {
		if len(m.Legal()) > 1 {
			choices = append(choices, m.View(m.Turn()))
		}
	}
	asked := 40
	if (level == player.Expert || level == player.Sampler || level == player.Master) && !o.Has(rules.TraitPairs) {
		asked = 5
	}
	random := rand.New(rand.NewPCG(seed, 0))
	random.Shuffle(len(choices), func(i, j int) { choices[i], choices[j] = choices[j], choices[i] })
	hash := fnv.New32a()
	for _, v := range choices[:min(len(choices), asked)] {
		fmt.Fprintln(hash, choose(t, level, v, seed))
	}
	return fmt.Sprintf("%08x", hash.Sum32())
}

// A seed names a match, and the manual's figures are for these very moves. Edit a
// level's column only when its play is meant to change, and never a baseline's. The
// master's is at a small part of its effort.
func TestOneSeedGivesEachLevelTheSameMoves(t *testing.T) {
	t.Parallel()
	levels := []player.Level{player.Easy, player.Medium, player.Expert, player.Random, player.Greedy, player.Sampler, player.Master}
	for seed, c := range matchtest.Sweep([]struct {
		game           *rules.Game
		players        int
		settings, want string
	}{
		{rules.Skyscraper, 2, "", "dced942b 3fc32eea b6eda0f8 3d32ed65 d539939e 4efd4533 10f30116"},
		{rules.Skyscraper, 4, "hand=5", "5f0a240e aca54029 5a6fb325 47f2e086 14a726e3 6566b01e c60f056d"},
		{rules.Draw, 2, "", "1e84c9b9 a62536d9 581178f3 1ed5fbd3 0d3576b5 b21228b1 356fb284"},
		{rules.Draw, 2, "draw=until hand=12 target=10", "52c70e4a f9d2d176 fce23710 eafeb833 0c2910ef b28add51 fce23710"},
		{rules.Draw, 4, "set=9 teams=yes reserve=2", "72ce776f f72963db 7f37fa0b 2279f897 8403439b 7fed43df 97a566d8"},
		{rules.Block, 2, "", "166a40b8 d5850c86 44b4746f 13ef481c c2649750 2f1dcd7f 44b4746f"},
		{rules.Block, 3, "rounds=1", "d24c7d0c 60e88aa2 faa74d06 a0ea0469 9ca2f392 80770379 faa74d06"},
		{rules.Block, 4, "teams=yes", "d64ba1db 314a7d85 8322bd2e 273afb35 563d21cb c26decb2 5d7de20f"},
		{rules.Concentration, 2, "", "0d83940c 564cb297 cee9a99b 5038f2eb 38824cd7 38824cd7 cee9a99b"},
		{rules.Concentration, 3, "again=yes target=8", "46a6b09f 5136bfb7 6215503a 16b7471d f8dc9fe7 f8dc9fe7 6215503a"},
		{rules.Concentration, 6, "set=9 total=18", "63995e68 ddd86b61 8faa3647 3f7ac831 a6ca3f51 a6ca3f51 8faa3647"},
		{rules.FiveUp, 2, "hand=14", "9145cd82 93c53ad2 7944294f 223fadb2 4fe8bec1 c713a40b 9a80d934"},
		{rules.FiveUp, 3, "spinners=first target=10", "633392cc 6e7fd096 58bfe31c fd1bcffe 2c374d7f 240e72df f0c9ccc0"},
		{rules.FiveUp, 4, "teams=yes spinners=none", "53d9993e 0e65b857 347b5549 012a850b fa0140ba c818b9a3 5d6f171d"},
		{rules.ChickenFoot, 2, "arms=2 stuck-foot=release target=40", "974a15da 76776053 4d66f379 1d242b71 559a8bdd 35a7bdfc 4d097223"},
		{rules.ChickenFoot, 4, "", "1bf6fc8e ae1a3687 b589dcd6 061f1d04 7331d9d2 b832232f df5a08e8"},
		{rules.ChickenFoot, 8, "engine=descending", "c7cfefd4 f82a3632 b65e4839 831a3ecc 33e6fcf2 d5946c60 b65e4839"},
		{rules.MexicanTrain, 2, "start=chain", "606744a6 0335ae48 d0bd75d7 6ab72c7e ce0fc752 670f3c65 600da678"},
		{rules.MexicanTrain, 4, "", "58258796 9d101d68 bf8f75fe 1a638b42 e87f69af c70cb2fa bf8f75fe"},
		{rules.MexicanTrain, 7, "double-blank=0 rounds=1", "efde911d 9c863def 27f3fd5f 31cb403e df973d5d 360011c5 b6811df6"},
	}) {
		o := matchtest.Options(t, c.game, c.players, strings.Fields(c.settings)...)
		t.Run(matchtest.Name(o), func(t *testing.T) {
			t.Parallel()
			for i, level := range levels {
				if got, want := fingerprint(t, level, o, uint64(seed)), strings.Fields(c.want)[i]; got != want {
					t.Errorf("the moves of %s hash to %s, want %s", level, got, want)
				}
			}
		})
	}
}
