// Package contract holds the program to what it has promised for good: all that
// package rules exports, and every command and flag.
//
// The promises are listed in testdata, and the tests fail when one is removed or
// changed. To promise what has been added since, run
//
//	go test ./internal/contract -promise
package contract
