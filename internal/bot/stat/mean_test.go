package stat

import (
	"math"
	"testing"
)

func TestTheIntervalIsStudents(t *testing.T) {
	for samples, student := range map[int]float64{2: 12.706, 3: 4.303, 6: 2.571, 31: 2.042, 1001: 1.962} {
		var m Mean
		for i := range samples {
			m.Add(float64(i))
		}
		// The numbers below n have a variance of n(n+1)/12.
		mean, noise := float64(samples-1)/2, math.Sqrt(float64(samples+1)/12)
		if math.Abs(m.Value()-mean) > 1e-9 || math.Abs(m.StdErr()-noise) > 1e-9 || math.Abs(m.CI95()/noise/student-1) > 1.0/60 {
			t.Errorf("%d samples give %v ± %v, want %v ± %v", samples, m.Value(), m.CI95(), mean, student*noise)
		}
	}
}

func TestOneSampleSaysNothingOfTheNoise(t *testing.T) {
	var m Mean
	if m.Add(3); !math.IsInf(m.CI95(), 1) {
		t.Errorf("the interval is %v", m.CI95())
	}
}
