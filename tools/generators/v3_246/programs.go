package main

import (
	"rules_pulumi_codegen/tools/generators/driver"
	"rules_pulumi_codegen/tools/generators/golang"
	"rules_pulumi_codegen/tools/generators/nodejs"
	"rules_pulumi_codegen/tools/generators/protocol"
	"rules_pulumi_codegen/tools/generators/python"
	"rules_pulumi_codegen/tools/generators/restate"
)

// These refuse the programs that v3.280 mends.

func olderPython() driver.Language {
	habits := python.Habits
	habits.Older = true
	language := python.Language.With(restate.Refusing("python", python.Dialect, habits))
	language.Prepare = splitOutputTraversals
	return language
}

func olderNode() driver.Language {
	habits := nodejs.Habits
	habits.Older = true
	return nodejs.Language.With(restate.Refusing("nodejs", nodejs.Dialect, habits))
}

func suggestNewer(language string) string {
	if language != "go" && language != "nodejs" && language != "python" {
		return ""
	}
	return "Newer generators write more forms: " + protocol.ChooseNewer + "."
}

func olderGo() driver.Language {
	return golang.Language.With(restate.RefuseLostProviders("go", golang.Language.Review))
}
