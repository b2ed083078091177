import Control.Concurrent
import Control.Concurrent.STM
import Control.Exception
import Control.Monad
import Data.IORef
import Data.Int
import qualified Data.Map as Map
import System.Mem
import System.Mem.StableName
import System.Mem.Weak
import System.Timeout

attempt :: Show a => IO a -> IO ()
attempt action = try action >>= putStrLn . either (\problem -> head (lines (show (problem :: SomeException)))) show

-- It collects at the bottom of a stack of many chunks, each frame of which holds a pointer.
{-# NOINLINE deep #-}
deep :: Int -> IO Integer
deep 0 = performMajorGC >> pure 0
deep n = do
    let held = toInteger n ^ (3 :: Int)
    rest <- held `seq` deep (n - 1)
    pure $! held + rest

transfers :: IO [Int]
transfers = do
    accounts <- replicateM 4 (newTVarIO 3)
    finished <- newTVarIO (0 :: Int)
    forM_ (zip accounts (tail (cycle accounts))) $ \(from, to) -> forkIO $ do
        forM_ [1 .. 300 :: Int] $ \turn -> do
            atomically $ do
                readTVar from >>= check . (>= 2)
                modifyTVar' from (subtract 2) >> modifyTVar' to (+ 2)
            when (turn `mod` 100 == 0) performMajorGC
        atomically (modifyTVar' finished (+ 1))
    atomically (readTVar finished >>= check . (== 4) >> mapM readTVar accounts)

main :: IO ()
main = do
    attempt (evaluate (1 `div` (0 :: Int)))
    attempt (evaluate (minBound `quot` (-1 :: Int32)))
    attempt (throwIO (userError "thrown") `finally` putStrLn "finally" :: IO ())
    attempt (atomically (retry `orElse` throwSTM Overflow) :: IO ())
    attempt (timeout 20000 (evaluate (length (show (sum [1 :: Integer ..])))))

    -- These wait on a timer and on a variable while everything moves.
    (started, ended, gate) <- (,,) <$> newEmptyMVar <*> newEmptyMVar <*> newEmptyMVar
    let waiter action = forkIO ((putMVar started () >> action) `catch` \problem -> putMVar ended (show (problem :: AsyncException)))
    sleeper <- waiter (threadDelay 1000000000) <* takeMVar started
    _ <- waiter (takeMVar gate >>= putMVar ended) <* takeMVar started

    kept <- newIORef (Map.fromList [(n, show n) | n <- [1 .. 20000 :: Int]])
    (weak, name) <- (,) <$> mkWeakIORef kept (pure ()) <*> makeStableName gate
    lost <- newIORef () >>= (`mkWeakIORef` putMVar ended "finalized")
    deep 30000 >>= print
    takeMVar ended >>= putStrLn
    forM_ [2, 3, 5] $ \step -> modifyIORef' kept (Map.filterWithKey (\n _ -> n `mod` step /= 0)) >> performMajorGC
    transfers >>= print

    killThread sleeper >> takeMVar ended >>= putStrLn
    putMVar gate "opened" >> takeMVar ended >>= putStrLn
    mapM (fmap null) [fmap void (deRefWeak weak), fmap void (deRefWeak lost)] >>= print
    makeStableName gate >>= print . (== name)
    readIORef kept >>= print . sum . fmap length
    putStrLn "done"
