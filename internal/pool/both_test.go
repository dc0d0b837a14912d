package pool_test

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"testing"

	"dominoes/internal/pool"
)

func TestBothRunSideBySideOnAnIdleCore(t *testing.T) {
	failed, began := errors.New("failed"), make(chan struct{})
	err := pool.Both(t.Context(),
		func(context.Context) error { <-began; return failed },
		func(ctx context.Context) error { close(began); <-ctx.Done(); return ctx.Err() })
	if !errors.Is(err, failed) {
		t.Errorf("the error is %v", err)
	}
}

func TestBothTakeTurnsWhenEveryCoreIsBusy(t *testing.T) {
	var busy, ended sync.WaitGroup
	free := make(chan struct{})
	for range runtime.GOMAXPROCS(0) {
		busy.Add(1)
		ended.Go(func() { _ = pool.Do(t.Context(), func() error { busy.Done(); <-free; return nil }) })
	}
	busy.Wait()
	defer ended.Wait()
	defer close(free)
	second := false
	err := pool.Both(t.Context(),
		func(context.Context) error { return context.Canceled },
		func(context.Context) error { second = true; return nil })
	if second || !errors.Is(err, context.Canceled) {
		t.Errorf("the second began although the first failed, or the error %v is not the first's", err)
	}
}
