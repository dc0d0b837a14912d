package exact

// LineOptions lets the tests see what a [Line] claims to know.
var LineOptions = lineOptions

// HandsOptions is the same for [Hands].
var HandsOptions = handsOptions
