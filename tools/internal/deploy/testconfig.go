package deploy

import (
	"fmt"
	"maps"
	"slices"

	"gopkg.in/yaml.v3"

	"rules_pulumi_codegen/tools/internal/base/textfile"
)

// testConfig is a stack's file, as a test on a file backend can use it.
type testConfig struct {
	content []byte
	// secret names a key whose value is secret, if any is. provider is then the file's secretsprovider, if it has one.
	secret, provider string
}

// readTestConfig drops the key of a configuration that has no secret, so that the test needs none.
func readTestConfig(file string) (testConfig, error) {
	content, err := textfile.Read(file)
	if err != nil {
		return testConfig{}, err
	}
	var keys map[string]yaml.Node
	var stack struct {
		Config                          map[string]yaml.Node
		Environment                     any
		SecretsProvider, EncryptionSalt string
	}
	for _, into := range []any{&keys, &stack} {
		if err := yaml.Unmarshal(content, into); err != nil {
			return testConfig{}, fmt.Errorf("%s: %w", file, err)
		}
	}
	if !isEmpty(stack.Environment) {
		return testConfig{}, fmt.Errorf("%s has the key environment, which only Pulumi Cloud can open, and a test has a file backend; "+
			"give the test a stack_config of its own that holds the values", file)
	}
	for _, key := range slices.Sorted(maps.Keys(stack.Config)) {
		if !hasSecret(new(stack.Config[key])) {
			continue
		}
		if stack.EncryptionSalt == "" && slices.Contains([]string{"", "default", "passphrase"}, stack.SecretsProvider) {
			return testConfig{}, fmt.Errorf("%s has neither secretsprovider nor encryptionsalt, so only Pulumi Cloud can decrypt %s, "+
				"and a test has a file backend; give the test a stack_config of its own", file, key)
		}
		return testConfig{content, key, stack.SecretsProvider}, nil
	}
	for _, key := range []string{"encryptedkey", "encryptionsalt", "environment", "secretsprovider"} {
		delete(keys, key)
	}
	content, err = yaml.Marshal(keys)
	return testConfig{content: content}, err
}

func isEmpty(value any) bool {
	list, isList := value.([]any)
	return value == nil || isList && len(list) == 0
}

func hasSecret(node *yaml.Node) bool {
	isSecret := node.Kind == yaml.MappingNode && len(node.Content) == 2 && node.Content[0].Value == "secure"
	return isSecret || slices.ContainsFunc(node.Content, hasSecret)
}

func (c testConfig) needsPassphrase() bool {
	return c.secret != "" && (c.provider == "" || c.provider == "passphrase")
}

// explain adds to the error of a stack that does not open.
func (c testConfig) explain(err error) error {
	switch {
	case c.secret == "":
		return err
	case c.needsPassphrase():
		return fmt.Errorf(`%w; %s in stack_config is a secret, so the test needs env_inherit = ["PULUMI_CONFIG_PASSPHRASE"]`, err, c.secret)
	}
	return fmt.Errorf("%w; %s in stack_config is a secret, so env_inherit must name the credentials for its secretsprovider", err, c.secret)
}
