package habit

import "dominoes/rules"

// The features of a move on a tower. A "site" is two level cells side by side,
// and the "stage" is how many sites the move leaves, in steps; the foundation is
// a stage of its own.
var (
	towerSheet sheet

	towerBlanks = towerSheet.feature("blanks", 7, 1, 1).plainly(-Unit) // per blank spent; by stage
	towerSites  = towerSheet.feature("sites", 12, 7, 1)                // by sites left, the lead in blanks
	towerFits   = towerSheet.feature("fits", 7, 6, 4)                  // by stage, own plain tiles that fit, own blanks that fit
	towerGifts  = towerSheet.feature("gifts", 7, 12, 3)                // by stage, the share of unseen plain tiles that fit, the lead in blanks
	towerWilds  = towerSheet.feature("wilds", 9, 3, 2)                 // by the share of unseen blanks that fit, any plain tile, a stock
	towerCovers = towerSheet.feature("covers", 7, 3, 3)                // by stage, blanks covered, the lead in blanks
	towerHalf   = towerSheet.feature("half", 2, 5, 3)                  // each number laid; by the foundation, own tiles of it, its blank held
	towerTile   = towerSheet.feature("tile", 7, 2, 2)                  // by stage, a double, its twin held
)

const towerCells = rules.TowerSize * rules.TowerSize

// A skyline is a tower in a form that is quick to read.
type skyline struct {
	number, height [towerCells]int
	sites          []site
	plot           plot // of the last move looked at, as the next is often on the same cells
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

func (s *skyline) survey(w *rules.Tower, tiles rules.TileSet) {
	s.sites, s.plot.cells = s.sites[:0], 0
	for cell := range towerCells {
		c := rules.NewCell(cell%rules.TowerSize, cell/rules.TowerSize)
		s.number[cell], s.height[cell] = w.Number(c), w.Height(c)
		for _, other := range neighbours[cell] {
			if other < cell && s.height[cell] > 0 && s.height[other] == s.height[cell] {
				s.sites = append(s.sites, site{1<<cell | 1<<other, tiles.Covering(s.number[cell], s.number[other])})
			}
		}
	}
}

// A plot is what building on two cells leaves, whichever tile goes there.
type plot struct {
	cells  uint16
	sites  int                       // how many there will be
	others rules.TileSet             // the tiles that fit a site away from the two cells
	beside [towerCells]rules.Numbers // for each of the two, the numbers level with it
}

func (s *skyline) measure(p *plot, a, b int) {
	p.cells, p.sites, p.others = 1<<a|1<<b, 1, rules.TileSet{}
	for i := range s.sites {
		if s.sites[i].cells&p.cells == 0 {
			p.sites, p.others = p.sites+1, p.others.Union(s.sites[i].tiles)
		}
	}
	for _, cell := range [...]int{a, b} {
		p.beside[cell] = 0
		for _, other := range neighbours[cell] {
			if s.height[other] == s.height[cell]+1 {
				p.sites++
				p.beside[cell] |= 1 << s.number[other]
			}
		}
	}
}

// after returns how many sites a move leaves, and which of tiles would fit one.
func (s *skyline) after(m rules.Move, tiles rules.TileSet) (sites int, fits rules.TileSet) {
	high, low := m.Cells()
	a, b, tile, p := cellIndex(high), cellIndex(low), m.Tile(), &s.plot
	if p.cells != 1<<a|1<<b {
		s.measure(p, a, b)
	}
	fits = p.others.Union(tiles.Covering(tile.High(), tile.Low()))
	for number := range p.beside[a].All() {
		fits = fits.Union(tiles.Covering(tile.High(), number))
	}
	for number := range p.beside[b].All() {
		fits = fits.Union(tiles.Covering(tile.Low(), number))
	}
	return p.sites, fits
}

func (p *Player) weighTower(r *rules.Round, moves []rules.Move) {
	hand, unplayed, s := r.Hand(r.Turn()), r.Unplayed(), &p.skyline
	unseen, founding := unplayed.Minus(hand), r.Tower().SlotsLeft() > 0
	s.survey(r.Tower(), unplayed)
	wild := unseen.Suit(0)
	wilds, plains := wild.Len(), unseen.Len()-wild.Len()
	theirs := wilds * r.Options().HandSize() / max(unseen.Len(), 1)
	lead := max(hand.Suit(0).Len()-theirs+3, 0)
	standing := max(min(lead-2, 2), 0)

	for _, m := range moves {
		tile := m.Tile()
		left := hand.Without(tile)
		sites, fits := s.after(m, unplayed)
		stage := min(sites/2, 5)
		if founding {
			stage = 6
		}
		own, ownWild := left.Intersect(fits).Len(), left.Intersect(fits).Suit(0).Len()
		wildGifts := wild.Intersect(fits).Len()
		gifts := unseen.Intersect(fits).Len() - wildGifts

		p.addTimes(towerBlanks.at(stage, 0, 0), bit(tile.High() == 0)+bit(tile.Low() == 0))
		p.add(towerFits.at(stage, own-ownWild, ownWild))
		p.add(towerGifts.at(stage, (16*gifts+max(plains-1, 0))/max(plains, 1), standing))
		p.add(towerTile.at(stage, bit(tile.IsDouble()), bit(left.Has(tile))))
		for _, number := range [...]int{tile.High(), tile.Low()} {
			if number > 0 {
				p.add(towerHalf.at(bit(founding), left.Suit(number).Len(), bit(left.Has(rules.NewTile(number, 0)))))
			}
		}
		if !founding {
			high, low := m.Cells()
			p.add(towerSites.at(sites-1, lead, 0))
			p.add(towerWilds.at(8*wildGifts/max(wilds, 1), gifts, r.Boneyard()))
			p.add(towerCovers.at(stage, bit(s.number[cellIndex(high)] == 0)+bit(s.number[cellIndex(low)] == 0), standing))
		}
		p.next()
	}
}
