// Package stat says how far an average can be trusted.
package stat

import "math"

// A Mean is the running average of independent samples, by Welford's method. The
// zero Mean has none.
type Mean struct {
	count   int
	mean    float64
	squares float64 // of the distances from the mean
}

// Add takes in a sample.
func (m *Mean) Add(x float64) {
	m.count++
	off := x - m.mean
	m.mean += off / float64(m.count)
	m.squares += float64(off * (x - m.mean)) // The conversion forbids a fused multiply-add, which rounds differently.
}

// Value returns the average.
func (m Mean) Value() float64 { return m.mean }

// StdErr returns the standard error of the average. It takes two samples to have
// one; with fewer it is infinite.
func (m Mean) StdErr() float64 {
	if m.count < 2 {
		return math.Inf(1)
	}
	return math.Sqrt(m.squares / float64(m.count-1) / float64(m.count))
}

// CI95 returns half the width of the average's 95% confidence interval.
func (m Mean) CI95() float64 {
	// Student's t as a series in the degrees of freedom, good to one part in 60.
	x := 1 / float64(max(m.count-1, 1))
	return m.StdErr() * (1.96 + x*(2.372+x*(2.823+x*(2.556+x*3))))
}
