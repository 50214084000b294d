"""Fetches a Terraform provider. Bazel downloads only the platforms that a build needs."""

load("//rules/private/common:fetch.bzl", "file_url", "reproducible")
load("//rules/private/common:platforms.bzl", "PLATFORMS")
load("//rules/private/deploy:pinned_repository.bzl", "INTEGRITY_ATTR", "check_integrity", "choice_by_platform", "fill_in", "write_pinned")
load(":address.bzl", "exact_version", "parse_source")
load(":lock_file.bzl", "read_lock")
load(":registry.bzl", "archive_url")

TERRAFORM_PROVIDER_ATTRS = {
    "integrity": INTEGRITY_ATTR,
    "lock_file": attr.label(
        doc = "A `.terraform.lock.hcl` that gives the version, and the checksums that `integrity` does not.",
        allow_single_file = True,
    ),
    "source": attr.string(
        doc = """The provider's address, such as `hashicorp/random`. One without a host is fetched from the registry that
`lock_file` has for it, or else from OpenTofu's.""",
        mandatory = True,
    ),
    "urls": attr.string_list(
        doc = """Where to download the zip file, in place of asking the registry. `{namespace}`, `{name}`, `{version}`, `{os}` and
`{arch}` (`amd64` or `arm64`) are filled in.""",
    ),
    "version": attr.string(doc = "The exact version, such as `3.9.0`. With `lock_file` it may be left out."),
}

_ARCHIVE = "provider.zip"

def _pin(repository_ctx, who):
    """Returns a struct like that of `read_lock`."""
    attrs = repository_ctx.attr
    address = parse_source(attrs.source, who)
    if not attrs.lock_file:
        return struct(address = address, hashes = [], version = exact_version(attrs.version, who))
    pin = read_lock(repository_ctx.read(attrs.lock_file), address, "{}: {}".format(who, attrs.lock_file))
    if attrs.version and exact_version(attrs.version, who) != pin.version:
        fail("{}: version is {}, and {} has {}; drop version, or update the file".format(who, attrs.version, attrs.lock_file, pin.version))
    exact_version(pin.version, who)
    return pin

def _files_under(root):
    """Returns the names of the files in a folder, at any depth."""
    files, folders = [], [("", root)]
    for i in range(1 << 20):
        if i == len(folders):
            break
        prefix, folder = folders[i]
        for entry in folder.readdir():
            if entry.is_dir:
                folders.append((prefix + entry.basename + "/", entry))
            else:
                files.append(prefix + entry.basename)
    return sorted(files)

def _content_hash(repository_ctx):
    """Returns a lock file's `h1:` hash of the unpacked files: the SHA-256 of a list of theirs. Only Bazel's downloader can hash."""

    def digest(path):
        fetched = repository_ctx.download(file_url(repository_ctx.path(path)), "hashed")
        repository_ctx.delete("hashed")
        return fetched

    names = _files_under(repository_ctx.path("files"))
    repository_ctx.file("sums", "".join(["{}  {}\n".format(digest("files/" + name).sha256, name) for name in names]), legacy_utf8 = False)
    integrity = digest("sums").integrity
    repository_ctx.delete("sums")
    return "h1:" + integrity.removeprefix("sha256-")

def _download(repository_ctx, pin, who):
    """Returns the URL and the downloader's result."""
    attrs = repository_ctx.attr
    integrity = attrs.integrity.get(attrs.platform, "")

    # With this, Bazel's cache has an archive only for the version and the platform that it was fetched for.
    identity = " ".join([pin.address.full, pin.version, attrs.platform])
    urls = fill_in(attrs.urls, attrs.platform, name = pin.address.name, namespace = pin.address.path.partition("/")[0], version = pin.version)
    if not urls:
        checksums = [{"integrity": integrity}] if integrity else [{"sha256": hash[3:]} for hash in pin.hashes if hash.startswith("zh:")]
        for checksum in checksums:
            # Without a URL, only the cache is asked, so a build that has fetched once needs no registry.
            cached = repository_ctx.download([], _ARCHIVE, canonical_id = identity, allow_fail = True, **checksum)
            if cached.success:
                return "Bazel's repository cache", cached
        urls = [archive_url(repository_ctx, pin.address, pin.version, attrs.platform, who)]
    return urls[0], repository_ctx.download(urls, _ARCHIVE, canonical_id = identity, integrity = integrity)

def _archive_impl(repository_ctx):
    attrs = repository_ctx.attr
    who = "pulumi.terraform_provider @" + attrs.tag
    check_integrity(attrs.integrity, who)
    pin = _pin(repository_ctx, who)
    url, fetched = _download(repository_ctx, pin, who)
    is_pinned = bool(attrs.integrity.get(attrs.platform)) or "zh:" + fetched.sha256 in pin.hashes
    if is_pinned or pin.hashes:
        repository_ctx.extract(_ARCHIVE, "files")
    repository_ctx.delete(_ARCHIVE)
    if not is_pinned and not attrs.lock_file:
        fail('{} is not pinned for this platform. If you trust {}, add to its integrity: "{}": "{}"'.format(who, url, attrs.platform, fetched.integrity))
    if not is_pinned and (not pin.hashes or _content_hash(repository_ctx) not in pin.hashes):
        fail("{}: {} has no checksum that matches {}. If it was written on another platform, run `terraform providers lock -platform={}`".format(
            who,
            attrs.lock_file,
            url,
            attrs.platform,
        ))

    # Terraform takes the first file with such a name.
    start = "terraform-provider-" + pin.address.name
    names = sorted([entry.basename for entry in repository_ctx.path("files").readdir() if not entry.is_dir])
    found = [name for name in names if name == start or name.startswith((start + "_", start + "."))]
    if not found:
        fail("{}: {} has no executable {}".format(who, url, start))
    write_pinned(repository_ctx, "files/" + found[0], kind = "terraform", name = pin.address.full, tag = attrs.tag, version = pin.version)
    return reproducible(repository_ctx)

_archive_repository = repository_rule(
    implementation = _archive_impl,
    attrs = TERRAFORM_PROVIDER_ATTRS | {"platform": attr.string(mandatory = True), "tag": attr.string(mandatory = True)},
)

def _hub_impl(repository_ctx):
    name = repository_ctx.attr.tag
    pin = _pin(repository_ctx, "pulumi.terraform_provider @" + name)
    pinned = {"hashes": pin.hashes, "integrity": repository_ctx.attr.integrity, "source": pin.address.full, "version": pin.version}
    repository_ctx.file("BUILD.bazel", choice_by_platform("pulumi_codegen_" + name, name, pinned))

# It reads the lock file too, so that a query sees an upgrade that is made there.
_hub_repository = repository_rule(implementation = _hub_impl, attrs = TERRAFORM_PROVIDER_ATTRS | {"tag": attr.string(mandatory = True)})

def terraform_provider_repository(name, **kwargs):
    """Declares `@<name>`, given the values of TERRAFORM_PROVIDER_ATTRS.

    Args:
      name: The repository's name.
      **kwargs: Those values.
    """
    if not kwargs.get("version") and not kwargs.get("lock_file"):
        fail("pulumi.terraform_provider @{}: give version, or a lock_file that has it".format(name))
    for platform in PLATFORMS:
        _archive_repository(name = "pulumi_codegen_{}_{}".format(name, platform), platform = platform, tag = name, **kwargs)
    _hub_repository(name = name, tag = name, **kwargs)
