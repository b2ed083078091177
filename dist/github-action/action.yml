---
name: Restore a crosskiln toolchain
description: Installs kiln and the toolchain in kiln.lock, and puts both on the path
inputs:
  installer:
    description: The URL of a release's install.sh
    required: true
  installer-sha256:
    description: Its hash, from the release's SHA256SUMS
    required: true
  channel:
    description: A copy of the project's channel, or its URL with a password
    default: ""
  working-directory:
    description: The folder that holds kiln.toml
    default: .
runs:
  using: composite
  steps:
    - shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        KILN_INSTALLER: ${{ inputs.installer }}
        KILN_INSTALLER_SHA256: ${{ inputs.installer-sha256 }}
        KILN_CHANNEL: ${{ inputs.channel }}
      run: bash "$GITHUB_ACTION_PATH/restore"
