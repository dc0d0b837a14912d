// Package contract holds the program to what it has promised for good: all that
// package rules exports, every command and flag, and the fields of its JSON.
//
// The promises are listed in testdata, and the tests fail when one is removed or
// changed, or when something is added without being listed. To promise it, run
//
//	go test ./internal/contract -promise
package contract
