{-# LANGUAGE OverloadedStrings #-}
import Control.Exception
import Control.Monad.State
import Data.Array.Unboxed
import Data.Binary (decode, encode)
import qualified Data.ByteString as Bytes
import Data.ByteString.Builder hiding (writeFile)
import qualified Data.ByteString.Lazy as Lazy
import qualified Data.IntMap as IntMap
import Data.List (sort)
import qualified Data.Sequence as Seq
import qualified Data.Set as Set
import qualified Data.Text as Text
import Data.Text.Encoding
import Data.Time
import Data.Word
import System.Directory
import System.Exit
import System.Process

main :: IO ()
main = do
    print (IntMap.toList (IntMap.fromListWith (+) [(n * n `mod` 7 - 3, n) | n <- [1 .. 100 :: Int]]))
    print (Set.fromList ("mississippi" :: String), Seq.reverse (Seq.fromList [1 .. 5 :: Int]))
    print (accumArray (+) 0 (0, 2) [(n `mod` 3, 2 ^ n) | n <- [1 .. 40]] :: UArray Int Word64)
    print (runState (mapM (\n -> state (\total -> (total, total + n))) [1 .. 5]) (0 :: Int))

    let built = word8 1 <> word64BE 0x0102030405060708 <> doubleLE 0.1 <> int16LE (-2) <> word32Hex 0xC0FFEE <> int64Dec minBound
    print (toLazyByteString (built <> doubleDec 0.3 <> floatDec 1.0e-7 <> integerDec (7 ^ (40 :: Int))))
    print (Bytes.count 7 (Bytes.replicate 1000 7), Bytes.breakSubstring "lo wor" "hello world", Bytes.isValidUtf8 "abcdefghi\xFF")
    print (toLazyByteString (foldMap doubleDec [1 / 3, 1.0e22, 5.0e-324, 1.7976931348623157e308]))
    print [Bytes.isValidUtf8 (Bytes.drop n (Bytes.replicate 70 65 <> "\xC3\xA9" <> Bytes.replicate 70 65)) | n <- [0, 1, 2, 3, 71]]
    let value = (1.5 :: Double, -(2 ^ (70 :: Int)) :: Integer, 0x01020304 :: Word32)
    print (Lazy.unpack (encode value), decode (encode value) == value)

    let text = Text.replicate 3 "Größe \x1F600 日本語, and a long run of plain letters"
    print (Text.length text, Text.toUpper (Text.take 9 text), Text.reverse (Text.drop 100 text), Text.splitOn "語" text)
    print (decodeUtf8 (encodeUtf8 text) == text, encodeUtf16BE (Text.take 8 text), decodeLatin1 "plain letters, then \xE9")

    -- This date is past the end of a 32-bit time.
    let late = UTCTime (fromGregorian 2100 2 3) 3600
    folder <- (++ "/made by Haskell") <$> getCurrentDirectory
    createDirectory folder
    mapM_ (\name -> writeFile (folder ++ name) "12345") ["/b", "/a"]
    (now, written) <- (,) <$> getCurrentTime <*> getModificationTime (folder ++ "/a")
    print (abs (diffUTCTime now written) < 600)
    setModificationTime (folder ++ "/a") late
    getModificationTime (folder ++ "/a") >>= putStrLn . formatTime defaultTimeLocale "%A %F %T"
    getTimeZone late >>= print . (<= 14 * 60) . abs . timeZoneMinutes
    (,) <$> (sort <$> listDirectory folder) <*> getFileSize (folder ++ "/b") >>= print
    removeDirectoryRecursive folder

    readProcessWithExitCode "sh" ["-c", "tr a-z A-Z; echo oh >&2; exit 3"] "piped" >>= print
    -- This ignores the interrupt's signal meanwhile, and gives the child its default action.
    (system "kill -INT $$" `catch` \problem -> ExitSuccess <$ print (problem :: AsyncException)) >>= print
    putStrLn "done"
