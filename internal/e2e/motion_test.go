//go:build unix

package e2e_test

import (
	"reflect"
	"strings"
	"testing"

	"dominoes/internal/testkit/ptytest"
)

func TestKeysInOneBurstGiveTheSameRecordWithAndWithoutMotion(t *testing.T) {
	t.Parallel()
	const moves = 6
	homes := []ptytest.Home{ptytest.NewHome(t), stillHome(t)}
	for _, home := range homes {
		term := ptytest.Start(t, ptytest.Config{Home: home}, hotSeatDraw...)
		term.WaitFor(barHandOver)
		term.Send(strings.Repeat(afresh(ptytest.Space)+afresh(ptytest.Enter), 2*moves), ptytest.CtrlC)
		term.Wait()
	}
	got, want := saved(t, homes[0]).Match.Log(), saved(t, homes[1]).Match.Log()
	if len(want[0].Moves) < moves || !reflect.DeepEqual(got, want) {
		t.Errorf("motion gives\n%v\nand none gives\n%v", got, want)
	}
}
