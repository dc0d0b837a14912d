// Package audit has only tests. They read the coach's words as a player gets them, and
// hold each clause to the rules engine and to play-outs of their own. They share no code
// with the packages that find those words, so a new clause needs a check here.
package audit
