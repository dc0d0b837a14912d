// Package lessontest has small courses with one of each thing that a lesson can do, so that
// tests of the walkthrough do not depend on the words of the real ones.
package lessontest

import (
	"embed"

	"dominoes/internal/lesson"
	"dominoes/rules"
)

//go:embed *.lesson
var files embed.FS

// Courses stands in for [lesson.Courses].
func Courses() ([]*lesson.Course, error) {
	courses := []*lesson.Course{
		{Name: "five-up", Title: "Five-Up", Game: rules.FiveUp},
		{Name: "five-up-win", Title: "How to win at Five-Up", Game: rules.FiveUp, HowToWin: true},
		{Name: "skyscraper-win", Title: "How to win at Skyscraper", Game: rules.Skyscraper, HowToWin: true},
	}
	for _, course := range courses {
		source, err := files.ReadFile(course.Name + ".lesson")
		if err == nil {
			err = course.Parse(string(source))
		}
		if err != nil {
			return nil, err
		}
	}
	return courses, nil
}
