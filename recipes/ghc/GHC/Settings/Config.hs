module GHC.Settings.Config (module GHC.Version, module GHC.Settings.Config) where

import Data.Version (showVersion)
import GHC.Prelude.Basic
import GHC.Version
import System.Info (fullCompilerVersion)

cBuildPlatformString, cHostPlatformString, cProjectName, cBooterVersion, cStage :: String
cBuildPlatformString = cHostPlatformString
cHostPlatformString = "x86_64-unknown-linux"
cProjectName = "The Glorious Glasgow Haskell Compilation System"
cBooterVersion = showVersion fullCompilerVersion
cStage = "1"
