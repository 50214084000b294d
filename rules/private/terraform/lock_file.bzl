"""Reads a provider's entry in a .terraform.lock.hcl."""

load(":address.bzl", "parse_source")

# Bazel reads a file as bytes, and this as the same three.
_BYTE_ORDER_MARK = json.decode('"\\ufeff"')

def _tokens(text):
    """Returns the words, the quoted strings and the punctuation. No string in a lock file has an escape."""
    tokens, start = [], 0
    for i, c in enumerate(text.elems()):
        if i < start:
            continue
        if c == '"':
            start = text.find('"', i + 1) + 1 or len(text)
            tokens.append(text[i:start])
        elif c == "#" or text.startswith("//", i):
            start = text.find("\n", i) + 1 or len(text)
        elif text.startswith("/*", i):
            start = text.find("*/", i) + 2 if text.find("*/", i) >= 0 else len(text)
        elif c.isalpha() and i > 0 and text[i - 1].isalpha():
            tokens[-1] += c
        elif not c.isspace():
            tokens.append(c)
    return tokens

def _entries(text, who):
    """Returns each provider's `version` and `hashes`, by its full address."""
    entries, entry, key, depth = {}, None, None, 0
    tokens = _tokens(text.removeprefix(_BYTE_ORDER_MARK))
    for before, token in zip([""] + tokens, tokens):
        if token in ("<", ">") and before == token:
            fail("{} has the marks of a merge conflict; resolve it, or run `terraform providers lock`".format(who))
        depth += {"{": 1, "}": -1}.get(token, 0)
        if depth == 0 and before == "provider":
            entry = entries.setdefault(parse_source(token.strip('"'), who).full, {})
        elif depth == 0:
            entry = None
        elif token == "=":
            key = before
        elif entry != None and token.startswith('"'):
            entry.setdefault(key, []).append(token.strip('"'))
    if depth != 0:
        fail("{} ends inside a block; restore it, or run `terraform providers lock`".format(who))
    return entries

def read_lock(text, address, who):
    """Finds a provider in a lock file.

    Terraform and OpenTofu each write their own registry for a source that names none, so either one matches such a source.

    Args:
      text: The file's content.
      address: From `parse_source`.
      who: What errors call the file.

    Returns:
      A struct: the `address` as the file has it, the `version` and the `hashes`.
    """
    entries = _entries(text, who)
    found = [full for full in entries if full == address.full]
    if not found and not address.has_host:
        found = [full for full in entries if full == "registry.terraform.io/" + address.path]
    if not found:
        has = ", ".join(entries) or "no provider, or is not in UTF-8"
        fail("{} has no entry for {}; it has {}".format(who, address.full if address.has_host else address.path, has))
    entry = entries[found[0]]
    if len(entry.get("version", [])) != 1:
        fail("{} gives no version for {}; run `terraform providers lock`".format(who, found[0]))
    return struct(address = parse_source(found[0], who), hashes = entry.get("hashes", []), version = entry["version"][0])
