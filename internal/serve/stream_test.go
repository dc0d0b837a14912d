package serve

import (
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/crypto/ssh"
)

// A slowChannel takes a second over each write, and counts those that overlap.
type slowChannel struct {
	ssh.Channel
	writers, overlaps, written atomic.Int32
}

func (c *slowChannel) Write(p []byte) (int, error) {
	if c.writers.Add(1) > 1 {
		c.overlaps.Add(1)
	}
	defer c.writers.Add(-1)
	time.Sleep(time.Second)
	c.written.Add(1)
	return len(p), nil
}

func TestAStreamsWritersTakeTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var (
			channel slowChannel
			writers sync.WaitGroup
		)
		s := newStream(&channel, 2*time.Second, func(error) { t.Error("it hung up on a client that reads") })
		for range 5 {
			writers.Go(func() { fmt.Fprintln(s, "6-6") })
		}
		writers.Wait()
		if written, overlaps := channel.written.Load(), channel.overlaps.Load(); written != 5 || overlaps != 0 {
			t.Errorf("of 5 writes %d were made, and %d overlapped", written, overlaps)
		}
	})
}
