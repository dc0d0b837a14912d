// Package geom adds to [image] the few sums that laying out a screen needs.
package geom

import "image"

// Box returns the rectangle with a top left corner and a size.
func Box(x, y, width, height int) image.Rectangle {
	return image.Rectangle{image.Pt(x, y), image.Pt(x+width, y+height)}
}

// Centre returns the middle cell of a rectangle.
func Centre(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }

// Below returns an area without its top rows.
func Below(area image.Rectangle, rows int) image.Rectangle {
	area.Min.Y += rows
	return area
}

// Fits reports whether something of a given extent fits in an area.
func Fits(extent image.Point, area image.Rectangle) bool {
	return extent.X <= area.Dx() && extent.Y <= area.Dy()
}

// Clamp returns the number nearest to n from low to high; low, if high is lower.
func Clamp(n, low, high int) int { return max(low, min(n, high)) }

// Middle is like [Centre], but of two middle cells it takes the upper or the left one.
func Middle(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Sub(image.Pt(1, 1)).Div(2)) }
