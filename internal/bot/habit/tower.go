package habit

import "dominoes/rules"

// The features of a move on a tower. Each comment lists the counts that the feature
// is looked up by. A "site" is two level cells side by side, where a tile could go.
// "Stage" is half the sites that the move leaves, or a value of its own during the
// foundation. "Lead" is how many more tiles with a blank the player holds than an
// opponent is likely to, and a "plain" tile has no blank.
var (
	towerFeatures featureSet

	towerBlanks      = towerFeatures.add("blanks", 7, 1, 1).startingAt(-Unit) // for each blank spent: stage
	towerSites       = towerFeatures.add("sites", 12, 7, 1)                   // sites left, lead
	towerFits        = towerFeatures.add("fits", 7, 6, 4)                     // stage, own plain tiles that fit, own blanks that fit
	towerTheirPlain  = towerFeatures.add("their-plain", 7, 12, 3)             // stage, the share of unseen plain tiles that fit, lead
	towerTheirBlanks = towerFeatures.add("their-blanks", 9, 3, 2)             // the share of unseen blanks that fit, unseen plain tiles that fit, whether tiles can be drawn
	towerCovers      = towerFeatures.add("covers", 7, 3, 3)                   // stage, blanks covered, lead
	towerHalf        = towerFeatures.add("half", 2, 5, 3)                     // for each number laid: whether in the foundation, own tiles of it, whether it is held with a blank
	towerTile        = towerFeatures.add("tile", 7, 2, 2)                     // stage, whether a double, whether its other copy is held
)

const towerCells = rules.TowerSize * rules.TowerSize

// A towerTop is the top of a tower, in a form that is quick to read.
type towerTop struct {
	number, height [towerCells]int
	sites          []site
	last           footprint // of the last move looked at, as the next is often on the same cells
}

// A site is two level cells, and the tiles in play that could be laid on them.
type site struct {
	cells uint16 // a bit for each
	tiles rules.TileSet
}

func cellIndex(c rules.Cell) int { return c.Row()*rules.TowerSize + c.Column() }

// neighbours lists the cells that share a side with each.
var neighbours = func() (table [towerCells][]int) {
	link := func(a, b int) { table[a], table[b] = append(table[a], b), append(table[b], a) }
	for cell := range towerCells {
		if cell%rules.TowerSize > 0 {
			link(cell-1, cell)
		}
		if cell >= rules.TowerSize {
			link(cell-rules.TowerSize, cell)
		}
	}
	return table
}()

// load reads a tower, and finds which of tiles fit each of its sites.
func (t *towerTop) load(w *rules.Tower, tiles rules.TileSet) {
	t.sites, t.last.cells = t.sites[:0], 0
	for cell := range towerCells {
		c := rules.NewCell(cell%rules.TowerSize, cell/rules.TowerSize)
		t.number[cell], t.height[cell] = w.Number(c), w.Height(c)
		for _, other := range neighbours[cell] {
			if other < cell && t.height[cell] > 0 && t.height[other] == t.height[cell] {
				t.sites = append(t.sites, site{1<<cell | 1<<other, tiles.Covering(t.number[cell], t.number[other])})
			}
		}
	}
}

// A footprint is what building on two cells leaves, whichever tile goes there.
type footprint struct {
	cells  uint16
	sites  int                       // how many there will be
	others rules.TileSet             // the tiles that fit a site away from the two cells
	beside [towerCells]rules.Numbers // for each of the two, the numbers level with it
}

// measure makes f the footprint of the cells a and b.
func (t *towerTop) measure(f *footprint, a, b int) {
	f.cells, f.sites, f.others = 1<<a|1<<b, 1, rules.TileSet{}
	for i := range t.sites {
		if t.sites[i].cells&f.cells == 0 {
			f.sites, f.others = f.sites+1, f.others.Union(t.sites[i].tiles)
		}
	}
	for _, cell := range [...]int{a, b} {
		f.beside[cell] = 0
		for _, other := range neighbours[cell] {
			if t.height[other] == t.height[cell]+1 {
				f.sites++
				f.beside[cell] |= 1 << t.number[other]
			}
		}
	}
}

// after returns how many sites a move leaves, and which of tiles would fit one.
func (t *towerTop) after(m rules.Move, tiles rules.TileSet) (sites int, fits rules.TileSet) {
	high, low := m.Cells()
	a, b, tile, f := cellIndex(high), cellIndex(low), m.Tile(), &t.last
	if f.cells != 1<<a|1<<b {
		t.measure(f, a, b)
	}
	fits = f.others.Union(tiles.Covering(tile.High(), tile.Low()))
	for number := range f.beside[a].All() {
		fits = fits.Union(tiles.Covering(tile.High(), number))
	}
	for number := range f.beside[b].All() {
		fits = fits.Union(tiles.Covering(tile.Low(), number))
	}
	return f.sites, fits
}

func (p *Player) scoreTower(r *rules.Round, moves []rules.Move) {
	hand, unplayed, top := r.Hand(r.Turn()), r.Unplayed(), &p.tower
	unseen, foundation := unplayed.Minus(hand), r.Tower().SlotsLeft() > 0
	top.load(r.Tower(), unplayed)
	unseenBlanks := unseen.Suit(0)
	blanks, plain := unseenBlanks.Len(), unseen.Len()-unseenBlanks.Len()
	expected := blanks * r.Options().HandSize() / max(unseen.Len(), 1)
	lead := max(hand.Suit(0).Len()-expected+3, 0)
	coarseLead := max(min(lead-2, 2), 0)

	for _, m := range moves {
		tile := m.Tile()
		left := hand.Without(tile)
		sites, fits := top.after(m, unplayed)
		stage := min(sites/2, 5)
		if foundation {
			stage = 6
		}
		own, ownBlanks := left.Intersect(fits).Len(), left.Intersect(fits).Suit(0).Len()
		theirBlanks := unseenBlanks.Intersect(fits).Len()
		theirPlain := unseen.Intersect(fits).Len() - theirBlanks

		p.addTimes(towerBlanks.at(stage, 0, 0), oneIf(tile.High() == 0)+oneIf(tile.Low() == 0))
		p.add(towerFits.at(stage, own-ownBlanks, ownBlanks))
		p.add(towerTheirPlain.at(stage, (16*theirPlain+max(plain-1, 0))/max(plain, 1), coarseLead))
		p.add(towerTile.at(stage, oneIf(tile.IsDouble()), oneIf(left.Has(tile))))
		for _, number := range [...]int{tile.High(), tile.Low()} {
			if number > 0 {
				p.add(towerHalf.at(oneIf(foundation), left.Suit(number).Len(), oneIf(left.Has(rules.NewTile(number, 0)))))
			}
		}
		if !foundation {
			high, low := m.Cells()
			p.add(towerSites.at(sites-1, lead, 0))
			p.add(towerTheirBlanks.at(8*theirBlanks/max(blanks, 1), theirPlain, r.Boneyard()))
			p.add(towerCovers.at(stage, oneIf(top.number[cellIndex(high)] == 0)+oneIf(top.number[cellIndex(low)] == 0), coarseLead))
		}
		p.endMove()
	}
}
