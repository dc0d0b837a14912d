package render

import (
	"image"

	"dominoes/internal/render/rack"
	"dominoes/rules"
)

func (p *painter) rack() rack.Rack {
	return rack.Rack{Hand: p.Hand, Marked: p.Marks.Tiles, Absent: p.Absent, Highest: p.highest(), Canvas: p.c}
}

// trayRows returns the rows kept for the hand.
func (p *painter) trayRows() int {
	if !p.View.Options().Has(rules.TraitHands) || p.Hand.Tiles == nil && p.seats.AllOpen() {
		return 0
	}
	return p.rack().Rows(p.View.Options().HandSize())
}

// drawHand draws the hand in its tray.
func (p *painter) drawHand(area image.Rectangle) {
	drawn := p.rack().Draw(area)
	var whole image.Rectangle
	for _, slot := range drawn.Slots {
		p.hit(Hit{Rect: slot.Rect, Kind: HitTile, Index: slot.Index, Tile: p.Hand.Tiles[slot.Index]})
		p.frame.Hand, whole = append(p.frame.Hand, slot.Tile), whole.Union(slot.Rect)
	}
	for _, arrow := range drawn.Arrows {
		p.hit(Hit{Rect: arrow.Rect, Kind: HitMore, Index: arrow.Index})
	}
	if !drawn.Button.Empty() {
		p.hit(Hit{Rect: drawn.Button, Kind: HitButton, Index: len(p.Hand.Tiles)})
	}
	if seat := p.View.Seat(); seat != rules.NoSeat && !whole.Empty() {
		p.frame.Seats[seat].Hand = whole
	}
}
