package player

// WithoutBots gives each bot's seat to a person who has no name yet.
func WithoutBots(seats []Seat) {
	for i, seat := range seats {
		if !seat.IsPerson() {
			seats[i] = Seat{}
		}
	}
}
