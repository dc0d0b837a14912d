package rules

// A Question is something that a table must agree on before it plays. Each
// [Option] helps to settle one. They count up in the order of a set-up screen.
type Question uint8

// The questions.
const (
	QuestionLength Question = iota + 1 // when is the match over?
	QuestionSides                      // who plays with whom?
	QuestionTiles                      // what is dealt?
	QuestionLead                       // how does a round open?
	QuestionTurn                       // what may a player do in a turn?
	QuestionStuck                      // what does a player do who cannot play?
	QuestionBlock                      // when is a round blocked, and who wins it?
	QuestionScore                      // what does a round score?
	QuestionBonus                      // what earns more?
)

// Question returns what the option helps to settle.
func (o Option) Question() Question { return o.question }

// Applies reports whether the game has an option that is worth offering on these
// terms. Any other value of one that is not would be refused, or change nothing.
func (o *Options) Applies(name OptionName) bool {
	option, ok := o.game.option(name)
	return ok && (option.applies == nil || option.applies(o))
}

// settles returns the option, filed under a question.
func (o Option) settles(q Question) Option {
	o.question = q
	return o
}

// when returns the option, with a condition for it to apply.
func (o Option) when(applies func(*Options) bool) Option {
	o.applies = applies
	return o
}
