// Package browser tests the page in real Chromium. Its tests have the build tag
// "browser": run them with make test-browser.
package browser
