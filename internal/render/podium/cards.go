package podium

import (
	"image"
	"iter"
	"slices"
	"strconv"

	"dominoes/internal/render/board"
	"dominoes/internal/render/canvas"
	"dominoes/internal/render/face"
	"dominoes/internal/render/geom"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// The measures of cards.
const (
	narrowestCard = 18
	roomyCard     = 28
	cardGap       = 2
	mostTileRows  = 4
)

// A pose is how the tiles of a card lie.
type pose struct {
	size    board.Size
	upright bool
}

func (o pose) tile(at image.Point, t rules.Tile, highest int) board.Tile {
	if o.upright {
		return board.Upright(at, o.size, t.High(), t.Low(), highest)
	}
	return board.Flat(at, o.size, t.High(), t.Low())
}

// cards yields the hands as a card for each seat, in each pose, the largest first.
//
//	1st Noor  total 71     2nd Ada   total 42
//	     ▄█▄ ▄█ █ █        ╭───┬───╮╭───┬───╮
//	      ▀   █ ▀▀█        │ 5 │ 5 ││ 4 │ 0 │
//	         ▀▀▀  ▀        ╰───┴───╯╰───┴───╯
//	went out       +14     10 + 4 = 14 pips +0
func (p *Podium) cards(width int) iter.Seq[part] {
	poses := []pose{{board.Large, true}, {board.Large, false}}
	if p.theme.Solid() {
		poses = []pose{{board.Slab, true}, {board.Slim, true}, {board.Slab, false}, {board.Slim, false}}
	}
	if p.View.Options().Highest() > 9 { // Slim tiles have no room for more pips.
		poses = slices.DeleteFunc(poses, func(o pose) bool { return o.size == board.Slim })
	}
	return func(yield func(part) bool) {
		for _, o := range append(poses, pose{size: board.Medium}, pose{size: board.Snug}) {
			if lowest, ok := p.lowestCards(width, o); ok && !yield(lowest) {
				return
			}
		}
	}
}

// lowestCards returns the cards in as few rows as a width allows, if it allows any.
func (p *Podium) lowestCards(width int, o pose) (lowest part, ok bool) {
	for abreast := len(p.ranks); abreast > 0; abreast-- {
		if decks := (len(p.ranks) + abreast - 1) / abreast; decks*(abreast-1) >= len(p.ranks) {
			continue // So many decks could be more even.
		}
		least := geom.Clamp((width+cardGap)/abreast-cardGap, narrowestCard, roomyCard)
		var decks []part
		for ranks := range slices.Chunk(p.ranks, abreast) {
			decks = append(decks, p.deck(ranks, o, least, width))
		}
		if whole := stack(1, decks...); whole.X <= width && (!ok || whole.Y < lowest.Y) {
			lowest, ok = whole, true
		}
	}
	return lowest, ok
}

// deck returns cards side by side, in as few rows of tiles as fit a width.
func (p *Podium) deck(ranks []words.Rank, o pose, roomy, width int) (deck part) {
	for rows := 1; rows <= mostTileRows; rows++ {
		for _, least := range []int{roomy, narrowestCard} {
			var cards []part
			for _, rank := range ranks {
				cards = append(cards, p.card(rank, o, least, rows))
			}
			if deck = beside(cardGap, cards...); deck.X <= width {
				return deck
			}
		}
	}
	return deck
}

// card returns a seat's hand in some rows, between its name and its points.
func (p *Podium) card(rank words.Rank, o pose, least, rows int) part {
	seat, highest := rank.Seat, p.View.Options().Highest()
	held, step := p.round.Hands[seat].Len(), o.tile(image.Point{}, rules.NewTile(0, 0), highest).Rect.Size()
	abreast := max((held+rows-1)/rows, min(held, least/step.X), 1)
	size := image.Pt(max(abreast*step.X, least), rows*step.Y+2)
	plateRows := 1
	if o.size.IsSlab() { // It has no edge to keep it from the plate.
		plateRows++
		size.Y++
	}
	return part{Point: size, pips: o.size.HasPips(), draw: func(c *canvas.Canvas, at image.Point) {
		p.plate(c, geom.Box(at.X, at.Y, size.X, 1), rank)
		felt := geom.Box(at.X, at.Y+plateRows, size.X, rows*step.Y)
		for i, t := range p.hand(seat) {
			corner := felt.Min.Add(image.Pt((size.X-abreast*step.X)/2+i%abreast*step.X, i/abreast*step.Y))
			if tile := o.tile(corner, t, highest); i < p.turned(held) {
				face.Draw(c, tile, face.Plain)
			} else {
				face.Back(c, tile, face.Plain, false)
			}
		}
		points := p.points(seat, 0)
		figure, ok := large(p.theme, "out", canvas.Green)
		if points.Role == styled.Good {
			figure, ok = large(p.theme, points.Text, canvas.Green)
		}
		if ok && held == 0 && p.round.Scoring != rules.ScoreTaken && !p.View.Tower().Eliminated(seat) && geom.Fits(figure.Point, felt) {
			figure.draw(c, felt.Min.Add(felt.Size().Sub(figure.Point).Div(2)))
		}
		room := size.X - len(points.Text) - 3
		c.Line(at.X+1, felt.Max.Y, p.sum(seat, room).Cut(room))
		c.Line(at.X+size.X-1-len(points.Text), felt.Max.Y, styled.Line{points})
	}}
}

// turned returns how many of a hand's tiles have been turned over.
func (p *Podium) turned(held int) int {
	if p.round.Scoring == rules.ScoreTaken {
		return held
	}
	return min(2*p.counted(held), held)
}

// plate writes a seat's place, name and total on its colour.
func (p *Podium) plate(c *canvas.Canvas, r image.Rectangle, rank words.Rank) {
	k := canvas.Bold(canvas.OnGold, p.colour(rank.Seat))
	if p.theme.Solid() {
		c.Fill(r, k.Bg)
	} else {
		k = canvas.Bold(k.Bg, canvas.Felt)
		c.Repeat(r, '─', canvas.Ink{Fg: k.Fg})
	}
	key := p.key(rank.Seat)
	place, total := " "+p.place(rank)+" ", " "+strconv.Itoa(p.total(rank.Seat))+" "
	if r.Dx() >= roomyCard && styled.Width(place+p.Cast.Name(rank.Seat)+key+" total"+total) < r.Dx() {
		total = " total" + total
	}
	name := styled.ShortenNames(p.Cast.Names, r.Dx()-styled.Width(place+key+total))[rank.Seat] + key
	c.Text(r.Min.X, r.Min.Y, place+name+" ", k)
	c.Text(r.Max.X-len(total), r.Min.Y, total, k)
}

// sum says what a hand comes to, tile by tile if that fits a width.
func (p *Podium) sum(seat rules.Seat, width int) styled.Line {
	worth := p.Worth(seat)
	var costs []int
	for _, t := range p.hand(seat) {
		costs = append(costs, p.View.Options().Cost(t))
	}
	if sum := words.Sum(costs) + " pips"; len(costs) > 1 && worth == words.Count(p.round.Pips[seat], "pip") && len(sum) <= width {
		worth = sum
	}
	return styled.Text(styled.Normal, worth)
}
