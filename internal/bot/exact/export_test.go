package exact

// LineOptions lets the tests see what a [Line] claims to know.
var LineOptions = lineOptions
