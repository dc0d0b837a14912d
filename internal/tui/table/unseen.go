package table

import (
	"slices"

	"dominoes/internal/render"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// mostNamed is how many drawn tiles are named. More are counted, and found by their marks.
const mostNamed = 6

// addUnseen marks the tiles that were drawn for someone as new, and tells them so.
func addUnseen(scene *render.Scene, drawn []rules.Tile) {
	if drawn == nil {
		return
	}
	for _, tile := range drawn {
		scene.Hand.Fresh = scene.Hand.Fresh.With(tile)
	}
	line := append(styled.Text(styled.Normal, "You had to draw "), styled.Tiles(drawn...)...)
	if len(drawn) > mostNamed {
		line = styled.Text(styled.Normal, "You had to draw "+words.Count(len(drawn), "tile")+", which are marked as new.")
	}
	scene.Say = slices.Insert(scene.Say, 0, line)
}
