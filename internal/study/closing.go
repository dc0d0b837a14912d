package study

import (
	"fmt"
	"slices"
	"strings"

	"dominoes/internal/lesson"
	"dominoes/internal/words"
)

// Introduction opens the list of courses.
const Introduction = "Learn by playing, one move at a time. New to dominoes? Start with the basics."

// Verdict says what a go at a step has come to, once it is done.
func (d *Desk) Verdict(p Part, run *lesson.Run) string {
	switch {
	case run.EarnsStar():
		return "Solved at the first try: a star!"
	case p.Step().IsPuzzle() && !d.HasStar(p):
		return "Solved! For its star, try it afresh another day."
	default:
		return "Done!"
	}
}

// Closing returns the title and the words that end a course, which claim only what has
// been done.
func (d *Desk) Closing(course *lesson.Course) (title, said string) {
	s := d.Standing(course)
	sentences := []string{d.rounds[course]}
	if title = "Course finished"; s.Finished() {
		sentences = append(sentences, learnt(course))
	} else {
		title = "Not finished yet"
		sentences = append(sentences, d.stillToDo(course))
	}
	switch {
	case s.Stars == s.Puzzles && s.Puzzles > 0:
		sentences = append(sentences, "You have every star.")
	case s.Stars > 0 || s.Finished() && s.Puzzles > 0:
		sentences = append(sentences, "You have "+s.Earned()+": each is for a puzzle solved at the first try.")
	}
	return title, strings.TrimSpace(strings.Join(sentences, " "))
}

func learnt(course *lesson.Course) string {
	switch {
	case course.HowToWin:
		return fmt.Sprintf("You have done every lesson on how to win at %s. Tips and reviews name the same ideas.", course.Game)
	case course.Game == nil:
		return "You have done every step, so you know the basics. Each game adds a few rules of its own, and has a course like this one."
	default:
		return fmt.Sprintf("You have done every step, so you know how to play %s.", course.Title)
	}
}

func (d *Desk) stillToDo(course *lesson.Course) string {
	const mostNamed = 3
	left := slices.DeleteFunc(Parts(course)[:tasks(course)], d.IsDone)
	var titles []string
	for _, p := range left[:min(len(left), mostNamed)] {
		titles = append(titles, `"`+p.Title()+`"`)
	}
	if more := len(left) - mostNamed; more > 0 {
		titles = append(titles, fmt.Sprint(more, " more"))
	}
	return fmt.Sprintf("You have done %d of the %d steps. Still to do: %s.", tasks(course)-len(left), tasks(course), words.List(titles))
}
