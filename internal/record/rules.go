package record

import (
	"strings"

	"dominoes/internal/text"
	"dominoes/rules"
)

// ParseRules reads options as they are typed in a record, a flag or the settings:
// each like "hand=7", in any letter case and with any spaces.
func ParseRules(typed []string) ([]rules.Setting, error) {
	var settings []rules.Setting
	for _, rule := range typed {
		setting, err := rules.ParseSetting(strings.ReplaceAll(text.Fold(rule), " ", ""))
		if err != nil {
			return nil, err
		}
		settings = append(settings, setting)
	}
	return settings, nil
}
