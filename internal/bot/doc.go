// Package bot chooses moves. It works from a [rules.View] alone, so it cannot
// reach a hidden tile.
package bot
