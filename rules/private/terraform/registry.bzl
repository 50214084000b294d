"""Asks a registry where a provider's archive is, by Terraform's provider registry protocol."""

def _resolve(base, reference):
    """Resolves a URL that may be relative."""
    scheme, _, rest = base.partition("://")
    if "://" in reference.partition("?")[0]:
        return reference
    if reference.startswith("//"):
        return scheme + ":" + reference
    parts = rest.partition("?")[0].split("/")
    parts = parts[:1] if reference.startswith("/") else parts[:-1]
    for part in reference.removeprefix("/").split("/"):
        if part == ".." and len(parts) > 1:
            parts.pop()
        elif part not in (".", ".."):
            parts.append(part)
    return scheme + "://" + "/".join(parts)

def _token(repository_ctx, host):
    """Returns the token that Terraform would take from the environment. Bazel's credential helpers apply too."""
    name = "TF_TOKEN_" + host.replace(".", "_")
    return repository_ctx.getenv(name) or repository_ctx.getenv(name.replace("-", "__"))

def _get(repository_ctx, url, token):
    """Returns the JSON object at a URL, or None."""
    auth = {url: {"password": token, "pattern": "Bearer <password>", "type": "pattern"}} if token else {}
    if not repository_ctx.download(url, "answer.json", auth = auth, allow_fail = True).success:
        return None
    answer = json.decode(repository_ctx.read("answer.json"), default = None)
    repository_ctx.delete("answer.json")
    return answer if type(answer) == "dict" else None

def archive_url(repository_ctx, address, version, platform, who):
    """Finds a provider's archive. The answer is not trusted: the caller checks what it downloads.

    Args:
      repository_ctx: The repository rule's context.
      address: From `parse_source`.
      version: The provider's version.
      platform: A name such as linux_amd64.
      who: What errors call the tag.

    Returns:
      The archive's URL.
    """
    token = _token(repository_ctx, address.host)
    discovery = "https://{}/.well-known/terraform.json".format(address.host)
    service = (_get(repository_ctx, discovery, token) or {}).get("providers.v1")
    if type(service) != "string":
        fail("{}: {} does not answer as a provider registry; check source and the network, or give urls".format(who, discovery))
    question = "{}/{}/{}/download/{}".format(_resolve(discovery, service).removesuffix("/"), address.path, version, platform.replace("_", "/"))
    url = (_get(repository_ctx, question, token) or {}).get("download_url")
    if type(url) != "string":
        fail(("{}: the registry {} has no {} {} for {}, or does not let you read it. Check source and version, and for a private registry " +
              "set TF_TOKEN_{}; or give urls").format(who, address.host, address.path, version, platform, address.host.replace(".", "_")))
    return _resolve(question, url)
