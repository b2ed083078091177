---
# A job that extends .kiln has kiln, and the toolchain in kiln.lock, on its path. Its image needs curl.
# Set KILN_INSTALLER to the URL of a release's install.sh, and KILN_INSTALLER_SHA256 to its hash.
# KILN_CHANNEL may name a copy of the project's channel, or its URL with a password.
.kiln:
  before_script:
    - kiln_prefix=$(mktemp -d)
    - curl -fsSL --retry 3 -o "$kiln_prefix/install.sh" -- "$KILN_INSTALLER"
    - echo "$KILN_INSTALLER_SHA256  $kiln_prefix/install.sh" | sha256sum -c
    - export PATH="$kiln_prefix/bin:$PATH"
    - sh "$kiln_prefix/install.sh" --prefix "$kiln_prefix"
    - kiln install --locked ${KILN_CHANNEL:+--channel "$KILN_CHANNEL"}
    - eval "$(kiln env)"
