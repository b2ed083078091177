-- Builds any of GHC's libraries, whatever its own Setup.hs is.
import Distribution.Simple
import System.Directory (doesFileExist)

main :: IO ()
main = do
    hasScript <- doesFileExist "configure"
    defaultMainWithHooks (if hasScript then autoconfUserHooks else simpleUserHooks)
