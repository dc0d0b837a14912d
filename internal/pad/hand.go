package pad

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dominoes/internal/record"
	"dominoes/internal/text"
	"dominoes/rules"
)

// ParseNumber reads a whole number from 0 up, or a sum of them like "12+7".
func ParseNumber(typed string) (int, error) {
	sum := 0
	for term := range strings.SplitSeq(text.Fold(typed), "+") {
		n, err := strconv.ParseUint(strings.TrimSpace(term), 10, 24)
		if errors.Is(err, strconv.ErrRange) {
			return 0, fmt.Errorf("%.20q is too large a number", typed)
		} else if err != nil {
			return 0, fmt.Errorf("%.20q is not a whole number from 0 up", typed)
		}
		sum += int(n)
	}
	return sum, nil
}

// ParseHand reads what a player was left with: a total, or tiles spelled in any way
// that a record may spell them.
func ParseHand(typed string) (rules.SeatReport, error) {
	items := record.Items(strings.ReplaceAll(typed, "+", " "))
	if !slices.ContainsFunc(items, func(item string) bool { return strings.Index(item, "-") > 0 }) {
		total, err := ParseNumber(strings.Trim(typed, " ,;"))
		if err != nil {
			err = fmt.Errorf("%w: give a total like 23, or tiles like 6-2 5-5", err)
		}
		return rules.SeatReport{Total: total}, err
	}
	var hand rules.SeatReport
	for _, item := range items {
		switch tile, err := rules.ParseTile(item); {
		case err != nil:
			return hand, err
		case hand.Tiles.Has(tile):
			return hand, fmt.Errorf("%s is there twice", tile)
		default:
			hand.Tiles = hand.Tiles.With(tile)
		}
	}
	return hand, nil
}

// FormatHand writes a hand as [ParseHand] reads it.
func FormatHand(hand rules.SeatReport) string {
	if hand.Tiles.IsEmpty() {
		return strconv.Itoa(hand.Total)
	}
	return hand.Tiles.String()
}
