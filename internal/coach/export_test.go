package coach

// What the tests of wording use. They are outside the package, as present imports it.
var (
	ExpertTip               = expertTip
	Read, Tables, Positions = read, tables, positions
	Everyone, Wordy         = everyone, wordy
)
