package bot

import (
	"dominoes/internal/bot/habit"
	"dominoes/rules"
)

// Courses returns how each habit is fitted: one for two players, one for more and
// one for partners, in every game that has them and has hands.
func Courses() []habit.Course {
	var courses []habit.Course
	for _, game := range rules.Games() {
		if game.Shape() == rules.ShapeGrid {
			continue
		}
		s := styleOf(game)
		for _, seating := range []struct {
			players  []int
			settings []rules.Setting
		}{
			{players: []int{2, 2, 2, 2}},
			{players: []int{4, 4, 4, 3}},
			{players: []int{4, 4, 4, 4}, settings: []rules.Setting{{Name: rules.OptionTeams, Value: "yes"}}},
		} {
			course := habit.Course{Rounds: s.practice, Margin: Margin, Point: s.point}
			for i, players := range seating.players {
				settings := seating.settings
				if i == 0 {
					settings = game.Common(players, settings...)
				}
				if o, err := rules.NewOptions(game, players, settings...); err == nil {
					course.Tables = append(course.Tables, o)
				}
			}
			if course.Tables != nil {
				courses = append(courses, course)
			}
		}
	}
	return courses
}
